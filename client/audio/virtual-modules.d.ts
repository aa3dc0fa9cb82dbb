/** Lets the client see the modules that are built from assets/. */
import "../../assets/virtual.d.ts";
