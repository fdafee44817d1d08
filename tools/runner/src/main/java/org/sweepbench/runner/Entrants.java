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
        List<String> labels = labels(files);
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
                    labels.get(entrants.size()), solution, pass.safeSide().orElse(Integer.MAX_VALUE), pass.isSlow()));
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

    /** Each solution's name: its file's, or its folder's where two files share a name. */
    static List<String> labels(List<Path> files) {
        List<Path> paths =
                files.stream().map(file -> file.toAbsolutePath().normalize()).toList();
        Set<String> taken = new HashSet<>(Contenders.all());
        List<String> labels = new ArrayList<>();
        for (Path file : paths) {
            String name = Text.oneLine(distinctivePart(file, paths)).replaceFirst("(?i)(?<=.)\\.java$", "");
            String label = name;
            for (int copy = 2; !taken.add(label); copy++) {
                label = name + " (" + copy + ")";
            }
            labels.add(label);
        }
        return labels;
    }

    /** The last name in a path at which no other path ends alike, such as "ann" in ann/src/Main.java beside bo/src/Main.java. */
    private static String distinctivePart(Path file, List<Path> all) {
        for (int from = file.getNameCount() - 1; from >= 0; from--) {
            Path end = file.subpath(from, file.getNameCount());
            if (all.stream().allMatch(other -> other.equals(file) || !other.endsWith(end))) {
                return file.getName(from).toString();
            }
        }
        return String.valueOf(file.getFileName());
    }
}
