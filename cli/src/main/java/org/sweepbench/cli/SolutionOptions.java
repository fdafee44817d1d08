package org.sweepbench.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.message.Text;
import org.sweepbench.runner.RecordedCommand;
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

    /** The command that opens the playground on a solution, with these options. */
    String playgroundCommand(String file) {
        List<String> words = new ArrayList<>(List.of("playground", "--with", file));
        if (method != null) {
            words.addAll(List.of("--method", method));
        }
        if (!classPath.isEmpty()) {
            words.addAll(List.of("--classpath", classPath));
        }
        return Text.oneLine(RecordedCommand.typed(words));
    }
}
