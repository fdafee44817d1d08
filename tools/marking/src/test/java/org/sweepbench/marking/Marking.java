package org.sweepbench.marking;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.sweepbench.checker.Checker;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.marking.intake.Intake;
import org.sweepbench.marking.marks.Mark;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.solutions.SolutionCompiler;

/** Marks one student's files, on a few small boards. */
final class Marking {
    private Marking() {}

    static void of(List<Path> inputs, String method, Consumer<Mark> marks) throws InterruptedException {
        try (TempFolder classes = new TempFolder()) {
            Checker checker = new Checker(
                    new SolutionCompiler(method, List.of(), false, classes.path()),
                    false,
                    new Budget(Budget.FULL.forACall(), Budget.FULL.forAStage(), 1, 100));
            Batch.check(Intake.of(inputs, "ann", method, note -> {}), checker, 2, marks);
        }
    }
}
