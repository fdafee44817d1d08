package org.sweepbench.checker;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sweepbench.checker.judging.StageRunner;
import org.sweepbench.checker.judging.Verdict;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.solutions.SolutionCompiler;
import org.sweepbench.solutions.load.Solution;
import org.sweepbench.solutions.source.Compilation;
import org.sweepbench.solutions.source.Version;

/**
 * Compiles solutions and judges them. Threads may share one.
 *
 * @param strict whether overflowing the stack on a large board is a failure
 */
public record Checker(SolutionCompiler compiler, boolean strict) {
    /** A verdict for each solution. Classes with different names may each have one. */
    public List<Verdict> check(Version version, Compilation.Helpers helpers) {
        Budget first = new Budget();
        List<Verdict> verdicts = new ArrayList<>();
        try {
            Map<String, Solution> solutions = compiler.compile(version, helpers);
            solutions.forEach((method, solution) -> {
                String name = version.name() + (solutions.size() > 1 ? ":" + method : "");
                try {
                    verdicts.add(StageRunner.judge(name, solution, verdicts.isEmpty() ? first : new Budget(), strict));
                } catch (BadInputException e) {
                    verdicts.add(new Verdict.Refused(name, String.valueOf(e.getMessage())));
                }
            });
            return verdicts;
        } catch (BadInputException e) {
            return List.of(new Verdict.Refused(version.name(), String.valueOf(e.getMessage())));
        }
    }

    /** Throws a {@link BadInputException} that names the file, if there is no telling whether the solution is right. */
    public Verdict judge(Path file, Solution solution) {
        return BadInputException.naming(file, () -> StageRunner.judge(file.toString(), solution, new Budget(), strict));
    }
}
