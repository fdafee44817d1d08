package org.sweepbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.Text;
import org.sweepbench.runner.RecordedCommand;
import org.sweepbench.solutions.SolutionCompiler;
import picocli.CommandLine.Option;

/** How to find a solution's method and its helpers, for the commands that take either of its forms. */
final class SolutionOptions {
    @Option(
            names = "--method",
            paramLabel = "NAME",
            description = "The solution's method, as name or Class.name. Default: click or updateBoard.")
    @Nullable
    String method;

    @Option(
            names = "--classpath",
            paramLabel = "PATH",
            description = "Folders and jars with the solution's helper classes.")
    String classPath = "";

    SolutionCompiler compiler(boolean trusted, Path workFolder) {
        return new SolutionCompiler(method, SolutionCompiler.entriesOf(classPath), trusted, workFolder);
    }

    /** The inputs, and then the entries of the class path. */
    List<Path> withClassPath(Stream<Path> inputs) {
        return Stream.concat(
                        inputs, SolutionCompiler.entriesOf(classPath).stream().map(Path::of))
                .toList();
    }

    /** Which files in a folder or beside a solution will be read is not known yet, so any Java file or zip counts as an input. */
    void checkOutputs(List<Path> outputs, Stream<Path> inputs) throws IOException {
        List<Path> all = new ArrayList<>(withClassPath(inputs));
        for (Path output : outputs) {
            if (Files.isRegularFile(output) && output.toRealPath().toString().matches("(?is).*\\.(java|zip)")) {
                all.add(output.toRealPath());
            }
        }
        OutputFiles.check(outputs, all);
    }

    /** The command that opens the playground on a solution, with these options. */
    String playgroundCommand(String file, boolean trusted) {
        List<String> words = new ArrayList<>(List.of("playground", "--with", file));
        if (method != null) {
            words.addAll(List.of("--method", method));
        }
        if (!classPath.isEmpty()) {
            words.addAll(List.of("--classpath", classPath));
        }
        if (trusted) {
            words.add("--trust");
        }
        return Text.oneLine(RecordedCommand.typed(words));
    }
}
