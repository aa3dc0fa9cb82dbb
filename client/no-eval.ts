/** Stops Zod from trying `eval`, which the page's security policy forbids. It must load before any schema is made. */
import { z } from "zod";

z.config({ jitless: true });
