package org.sweepbench.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Case;
import org.sweepbench.results.Run;
import org.sweepbench.results.files.JmhReader;
import org.sweepbench.results.files.ResultsReader;
import org.sweepbench.results.files.RunFile;
import org.sweepbench.runner.forks.Profilers;

/**
 * The run that a folder holds before another run, or its report, is written there.
 *
 * @param files its results and profiles
 */
public record EarlierRun(Path folder, Run run, List<Path> files) {
    /** The folder's run, if the result files in it are one that {@code compare} wrote. */
    public static Optional<EarlierRun> in(Path folder) {
        Path results = folder.resolve(JmhReader.FILE_NAME);
        try {
            return (Files.exists(results) ? RunFile.of(results) : RunFile.in(folder))
                    .map(run -> new EarlierRun(folder, run, filesOf(folder, run)));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static List<Path> filesOf(Path folder, Run run) {
        Stream<Case> measured = run.log().rounds().stream().flatMap(round -> round.cases().stream());
        return filesOf(folder, run.facts().profilers().isEmpty() ? Stream.of() : measured)
                .filter(Files::exists)
                .toList();
    }

    /** What a run writes apart from its report, if it profiles these cases. */
    static Stream<Path> filesOf(Path folder, Stream<Case> profiled) {
        return Stream.concat(
                Stream.of(JmhReader.FILE_NAME, RunFile.NAME).map(folder::resolve),
                profiled.distinct().map(of -> Profilers.folderOf(of, folder)));
    }

    /** Whether a result file, or a folder, is this run's. */
    public boolean isAt(Path given) {
        Path file = ResultsReader.fileOf(given);
        return files.stream().anyMatch(own -> Uncheck.get(() -> Files.isSameFile(own, file)));
    }

    /** Moves it and its report's files to a new folder below its own, and returns that. */
    public Path moveAside(List<Path> report) throws IOException {
        Path shelf = folder.resolve("earlier");
        OutputFiles.checkFolder(shelf);
        Path aside = Stream.iterate(1, n -> n + 1)
                .map(n -> shelf.resolve(run.facts().date().replaceAll("[^\\d-]", "") + "-run-" + n))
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
