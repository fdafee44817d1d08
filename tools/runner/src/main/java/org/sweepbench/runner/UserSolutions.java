package org.sweepbench.runner;

import static org.sweepbench.platform.message.BadInputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.checker.Checker;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.solutions.SolutionCompiler;
import org.sweepbench.solutions.SolutionNames;
import org.sweepbench.solutions.load.Signature;
import org.sweepbench.solutions.load.Solution;

/**
 * The solutions that a user brings to a race.
 *
 * @param rungs how many of the first files make a ladder, from its lowest rung
 * @param trusted whether they may call anything
 */
public record UserSolutions(List<Path> files, int rungs, boolean trusted) {
    /** Those that {@code --with} and {@code --ladder} name. */
    public static UserSolutions at(List<Path> given, @Nullable Path ladder, boolean trusted) throws IOException {
        List<Path> files = new ArrayList<>();
        if (ladder != null) {
            require(Files.isDirectory(ladder), ladder + ": is no folder, and --ladder takes a folder of solutions");
            files.addAll(filesAt(ladder));
            require(files.size() > 1, ladder + ": a ladder needs at least two Java files");
        }
        int rungs = files.size();
        for (Path path : given) {
            files.addAll(filesAt(path));
        }
        return new UserSolutions(files, rungs, trusted);
    }

    /** Their names in the results. */
    List<String> labels() {
        return SolutionNames.of(files, Contenders.all());
    }

    /** Compiles the files into the scratch folder. A wrong one is a {@link WrongSolutionException}, and one that is only slow is raced. */
    List<Entrant> admit(Path scratch, Progress progress) {
        List<Entrant> entrants = new ArrayList<>();

        for (Path file : files) {
            Checker checker = new Checker(new SolutionCompiler(null, List.of(), trusted, scratch), false, Budget.FULL);
            Solution solution = checker.compiler().compile(file);
            require(
                    solution.signature() != Signature.UPDATE_BOARD,
                    file + ": updateBoard does different work, since it also counts mines and opens the numbers, so it"
                            + " cannot be raced; sweepbench check takes it");
            progress.say("checking " + file);
            CheckVerdict verdict = checker.judge(file, solution);
            if (!(verdict instanceof CheckVerdict.NeverWrong right)) {
                throw new WrongSolutionException(verdict);
            }
            if (right.kind() == CheckVerdict.Kind.UNFINISHED) {
                progress.warn(file + ": " + right.summary());
            }
            right.warnings().forEach(warning -> progress.warn(file + ": " + warning));
            entrants.add(new Entrant(labels().get(entrants.size()), solution, right.safeSide(), right.slow()));
        }
        return entrants;
    }

    /** A file, or the Java files of a folder in the order of their names. */
    private static List<Path> filesAt(Path given) throws IOException {
        if (!Files.isDirectory(given)) {
            return List.of(given);
        }
        try (Stream<Path> files = Files.list(given)) {
            List<Path> found = files.filter(
                            file -> String.valueOf(file.getFileName()).matches("[^.].*\\.java"))
                    .sorted()
                    .toList();
            require(!found.isEmpty(), given + ": has no Java file");
            return found;
        }
    }
}
