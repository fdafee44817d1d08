package org.sweepbench.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Case;
import org.sweepbench.results.JmhFile;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunFacts;
import org.sweepbench.runner.forks.Profilers;

/**
 * The run that a folder holds before a new one starts there.
 *
 * @param files its results and profiles
 */
record EarlierRun(Path folder, RunFacts facts, List<Path> files) {
    /** The folder's run, if the result files in it are one that {@code compare} wrote. */
    static Optional<EarlierRun> in(Path folder) {
        Path results = folder.resolve(JmhFile.FILE_NAME);
        try {
            return (Files.exists(results) ? Results.factsOf(results) : RunFacts.in(folder))
                    .map(facts -> new EarlierRun(folder, facts, filesOf(folder, facts)));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static List<Path> filesOf(Path folder, RunFacts facts) {
        Stream<Case> measured = facts.rounds().stream().flatMap(round -> round.cases().stream());
        return filesOf(folder, facts.profilers().isEmpty() ? Stream.of() : measured)
                .filter(Files::exists)
                .toList();
    }

    /** What a run writes apart from its report, if it profiles these cases. */
    static Stream<Path> filesOf(Path folder, Stream<Case> profiled) {
        return Stream.concat(
                Stream.of(JmhFile.FILE_NAME, RunFacts.FILE_NAME).map(folder::resolve),
                profiled.distinct().map(of -> Profilers.folderOf(of, folder)));
    }

    /** Moves it and its report's files to a new folder below its own, and returns that. */
    Path moveAside(List<Path> report) throws IOException {
        Path shelf = folder.resolve("earlier");
        OutputFiles.checkFolder(shelf);
        Path aside = Stream.iterate(1, n -> n + 1)
                .map(n -> shelf.resolve(facts.date().replaceAll("[^\\d-]", "") + "-run-" + n))
                .filter(free -> !Files.exists(free))
                .findFirst()
                .orElseThrow();
        for (Path file : Stream.concat(files.stream(), report.stream())
                .filter(Files::exists)
                .toList()) {
            Path target = aside.resolve(folder.relativize(file));
            Files.createDirectories(target.resolveSibling(""));
            Files.move(file, target);
        }
        return aside;
    }

    void delete() throws IOException {
        for (Path file : files) {
            PathUtils.delete(file);
        }
    }
}
