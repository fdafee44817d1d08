package org.sweepbench.checker.intake;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepbench.checker.source.SolutionCompiler;
import org.sweepbench.checker.source.SourceFile;
import org.sweepbench.checker.source.Version;
import org.sweepbench.platform.message.BadInputException;

/** One result to come: a solution to check, or the reason why a student has none. */
public sealed interface Submission {
    String student();

    /** The solution's file, or else what was handed in. */
    String path();

    /** A solution, with the helpers that it may use. */
    record Code(String student, Version version, SolutionCompiler.Helpers helpers) implements Submission {
        @Override
        public String path() {
            return version.name();
        }
    }

    /** Nothing can be checked. */
    record Refused(String student, String path, String cause) implements Submission {}

    /** One for each version in a file. */
    static List<Submission> of(
            String student, SourceFile file, SolutionCompiler.Helpers helpers, @Nullable String method) {
        try {
            return Version.allOf(file, method).stream()
                    .<Submission>map(version -> new Code(student, version, helpers))
                    .toList();
        } catch (BadInputException e) {
            return List.of(new Refused(student, file.path(), String.valueOf(e.getMessage())));
        }
    }
}
