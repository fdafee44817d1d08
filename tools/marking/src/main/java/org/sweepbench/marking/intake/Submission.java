package org.sweepbench.marking.intake;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepbench.checker.Checker;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.solutions.source.Compilation;
import org.sweepbench.solutions.source.SourceFile;
import org.sweepbench.solutions.source.Version;

/** One result to come: a solution to check, or the reason why a student has none. */
public sealed interface Submission {
    Owner owner();

    /** The solution's file, or else what was handed in. */
    String path();

    List<CheckVerdict> verdicts(Checker checker);

    /** Whether its file declares a class of this name. */
    default boolean declares(String className) {
        return this instanceof Code code
                && code.version().source().outline().typeNames().contains(className);
    }

    /** A solution, with the helpers that it may use. */
    record Code(Owner owner, Version version, Compilation.Helpers helpers) implements Submission {
        @Override
        public String path() {
            return version.name();
        }

        @Override
        public List<CheckVerdict> verdicts(Checker checker) {
            return checker.check(version, helpers);
        }
    }

    /** Nothing can be checked. */
    record Refused(Owner owner, String path, String cause) implements Submission {
        @Override
        public List<CheckVerdict> verdicts(Checker checker) {
            return List.of(CheckVerdict.refused(path, cause));
        }
    }

    /** One for each version in a file. */
    static List<Submission> of(Owner owner, SourceFile file, Compilation.Helpers helpers, @Nullable String method) {
        try {
            return Version.allOf(file, method).stream()
                    .<Submission>map(version -> new Code(owner, version, helpers))
                    .toList();
        } catch (BadInputException e) {
            return List.of(new Refused(owner, file.path(), String.valueOf(e.getMessage())));
        }
    }
}
