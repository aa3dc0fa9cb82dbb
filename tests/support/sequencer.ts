/** Starts the long files first, so that no core is left waiting for one at the end. */
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Vitest orders a project's files by their last times, but on a fresh checkout by size, and these are small. */
const LONG_FILES =
  /\/(durability-\w+|cli-serve|crashes|backdrop|evolution|ecology|challenges|valley|invariants)\.test\.ts$/;

export class LongestFirst extends BaseSequencer {
  /** Projects keep the order of the config, and stay together, since only then are their processes shared. */
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rankOf = ({ project, moduleId }: TestSpecification): number =>
      2 * this.ctx.projects.indexOf(project) + (LONG_FILES.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((one, other) => rankOf(one) - rankOf(other));
  }
}
