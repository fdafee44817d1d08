package org.sweepbench.runner;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.checker.Checker;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.solutions.SolutionCompiler;
import org.sweepbench.solutions.SolutionNames;
import org.sweepbench.solutions.load.Signature;
import org.sweepbench.solutions.load.Solution;

/** The solutions of {@code compare --with}: each is checked and named. */
final class Entrants {
    private Entrants() {}

    /** Compiles the files into the scratch folder. A wrong one is a {@link WrongSolutionException}, and one that is only slow is raced. */
    static List<Entrant> admit(List<Path> files, boolean trusted, Path scratch, Progress progress) {
        List<Entrant> entrants = new ArrayList<>();
        List<String> labels = labels(files);
        for (Path file : files) {
            Checker checker = new Checker(new SolutionCompiler(null, List.of(), trusted, scratch), false, Budget.FULL);
            Solution solution = compile(checker, file);
            progress.say("checking " + file);
            CheckVerdict verdict = checker.judge(file, solution);
            if (!(verdict instanceof CheckVerdict.NeverWrong right)) {
                throw new WrongSolutionException(verdict);
            }
            if (right.kind() == CheckVerdict.Kind.UNFINISHED) {
                progress.warn(file + ": " + right.summary());
            }
            right.warnings().forEach(warning -> progress.warn(file + ": " + warning));
            entrants.add(new Entrant(labels.get(entrants.size()), solution, right.safeSide(), right.slow()));
        }
        return entrants;
    }

    private static Solution compile(Checker checker, Path file) {
        Solution solution = checker.compiler().compile(file);
        if (solution.signature() == Signature.UPDATE_BOARD) {
            throw new BadInputException(
                    file + ": updateBoard does different work, since it also counts mines and opens the numbers, so it"
                            + " cannot be raced; sweepbench check takes it");
        }
        return solution;
    }

    static List<String> labels(List<Path> files) {
        return SolutionNames.of(files, Contenders.all());
    }
}
