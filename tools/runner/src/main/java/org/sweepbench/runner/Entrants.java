package org.sweepbench.runner;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.boards.message.Text;
import org.sweepbench.checker.Checker;
import org.sweepbench.checker.Verdict;
import org.sweepbench.checker.solution.Signature;
import org.sweepbench.checker.solution.Solution;

/** The solutions of {@code compare --with}: each is checked and named. */
final class Entrants {
    private Entrants() {}

    /** Compiles the files into the scratch folder. A wrong one is a {@link WrongSolutionException}. */
    static List<Entrant> admit(List<Path> files, Path scratch, Progress progress) {
        List<Entrant> entrants = new ArrayList<>();
        Set<String> taken = new HashSet<>(Contenders.all());
        for (Path file : files) {
            Checker checker = new Checker(null, List.of(), false, scratch);
            Solution solution = compile(checker, file);
            progress.say("checking " + file);
            Verdict verdict = checker.judge(file, solution);
            if (!(verdict instanceof Verdict.Pass pass)) {
                throw new WrongSolutionException(verdict);
            }
            pass.warnings().forEach(warning -> progress.warn(file + ": " + warning));
            entrants.add(new Entrant(
                    label(file, taken), solution, pass.safeSide().orElse(Integer.MAX_VALUE), pass.isSlow()));
        }
        return entrants;
    }

    private static Solution compile(Checker checker, Path file) {
        Solution solution;
        try {
            solution = checker.compile(file);
        } catch (BadInputException e) {
            throw new BadInputException(file + ": " + e.getMessage());
        }
        if (solution.signature() == Signature.UPDATE_BOARD) {
            throw new BadInputException(
                    file + ": updateBoard does different work, since it also counts mines and opens the numbers, so it"
                            + " cannot be raced; sweepbench check takes it");
        }
        return solution;
    }

    private static String label(Path file, Set<String> taken) {
        String name = Text.oneLine(String.valueOf(file.getFileName())).replaceFirst("(?i)(?<=.)\\.java$", "");
        String label = name;
        for (int copy = 2; !taken.add(label); copy++) {
            label = name + " (" + copy + ")";
        }
        return label;
    }
}
