package org.sweepbench.runner;

import static org.sweepbench.platform.message.BadInputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the solutions that {@code --with} and {@code --ladder} name. */
public final class SolutionFiles {
    private SolutionFiles() {}

    /** The Java files of a folder, in the order of their names. */
    public static List<Path> rungsIn(Path folder) throws IOException {
        require(Files.isDirectory(folder), folder + ": is no folder, and --ladder takes a folder of solutions");
        List<Path> rungs = solutionsAt(folder);
        require(rungs.size() > 1, folder + ": a ladder needs at least two Java files");
        return rungs;
    }

    /** A file, or the Java files of a folder in the order of their names. */
    public static List<Path> solutionsAt(Path given) throws IOException {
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
