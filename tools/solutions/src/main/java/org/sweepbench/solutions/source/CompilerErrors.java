package org.sweepbench.solutions.source;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import org.sweepbench.platform.message.Text;

/** Puts the compiler's errors in one line, with the real cause where the compiler's own words would mislead. */
final class CompilerErrors {
    /** Something that a later Java added. Its sign is looked for in the error's code, message and line of source, less its strings and comments. */
    private record Feature(int release, String name, Pattern sign) {
        Feature(int release, String name, String sign) {
            this(release, name, Pattern.compile(sign));
        }
    }

    private static final List<Feature> FEATURES = List.of(
            new Feature(21, "a record pattern", "(instanceof|case)\\s+[\\w.<>]+\\s*\\("),
            new Feature(21, "a pattern or null in a switch", "patterns in switch|null in switch|case\\s.*\\swhen\\s"),
            new Feature(
                    21,
                    "that method",
                    "symbol: +method (reversed|(get|add|remove)(First|Last)|clamp|ofVirtual)\\([^\\n]*\\s+location: (.* of type|class|interface) (java[\\w.]*\\.)?"
                            + "((Array|Linked)?List|(Array)?Deque|Stack|Vector|(Tree|Sorted|LinkedHash)Set|Math|Thread)\\b"),
            new Feature(22, "_ as a name", "underscore\\.as\\.identifier|use\\.of\\.underscore|unnamed variables"),
            new Feature(25, "import module", "import\\s+module\\s"),
            new Feature(
                    25,
                    "code before super() or this()",
                    "call\\.must\\.be\\.first|statements before super|flexible constructors"),
            new Feature(25, "the class IO", "symbol: +variable IO\\b"));

    private CompilerErrors() {}

    static String describe(List<Diagnostic<?>> errors, SourceFile own) {
        Diagnostic<?> first = errors.get(0);
        SourceFile file = first.getSource() instanceof SourceFile source ? source : own;
        String place = (file.equals(own) ? "" : file.getName() + ", ") + "line " + first.getLineNumber() + ": ";
        String line = file.text()
                .lines()
                .skip(Math.max(0, first.getLineNumber() - 1))
                .findFirst()
                .orElse("")
                .replaceAll("\"(\\\\.|[^\"\\\\])*+\"|//.*|/\\*.*?(\\*/|$)", "");
        String message = first.getMessage(Locale.ROOT);
        if (message.contains("\\ufffd")) {
            return place + "the file is not UTF-8, so a letter here cannot be read; save it as UTF-8";
        }
        int release = Runtime.version().feature();
        String hint = FEATURES.stream()
                .filter(feature -> feature.release() > release
                        && feature.sign()
                                .matcher(first.getCode() + "\n" + message + "\n" + line)
                                .find())
                .findFirst()
                .map(feature -> feature.name() + " needs JDK " + feature.release() + " or later, and this is JDK "
                        + release + "; the compiler says: ")
                .orElse("");
        return place + "does not compile: " + hint
                + message.replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " ")
                + (errors.size() > 1 ? " (and " + Text.count(errors.size() - 1, "more error") + ")" : "");
    }
}
