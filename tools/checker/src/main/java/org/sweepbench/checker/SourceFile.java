package org.sweepbench.checker;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.files.TextFiles;
import org.sweepbench.boards.message.Text;

/** A learner's Java file, which may be called anything. Whatever is added to it leaves its line numbers alone. */
final class SourceFile extends SimpleJavaFileObject {
    private static final long MAX_BYTES = 1_000_000;
    private static final String LEETCODE_IMPORTS =
            "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import javafx.util.*; ";
    private static final Pattern COMMENT_OR_LITERAL = Pattern.compile(
            "//.*|(?s:/\\*.*?\\*/)|(?s:\"\"\".*?\"\"\")|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)'");
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+([^;\\s]+)\\s*;");
    private static final Pattern HEADER = Pattern.compile("(?:\\s*+(?:package|import)\\s[^;]*+;)*+");
    private static final Pattern TYPE =
            Pattern.compile("\\b(?:class|interface|enum|record)\\s+(\\p{javaJavaIdentifierPart}+)");

    private final String fileName;
    private final String text;
    private final String code; // the text with comments and literals blanked, each character in its place

    SourceFile(String fileName, String text) {
        super(Path.of(fileName).toUri(), JavaFileObject.Kind.SOURCE);
        this.fileName = fileName;
        this.text = text;
        code = COMMENT_OR_LITERAL
                .matcher(text)
                .replaceAll(match -> " ".repeat(match.group().length()));
    }

    static SourceFile read(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            throw new IOException("is past the limit of " + Text.count(MAX_BYTES, "byte") + " for a solution");
        }
        try (Reader in = TextFiles.reader(Files.newInputStream(file))) {
            // Code copied from a web page is often indented with no-break spaces.
            return new SourceFile(
                    String.valueOf(file.getFileName()), IOUtils.toString(in).replace('\u00a0', ' '));
        }
    }

    @Override
    public String getName() {
        return fileName;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
        return !simpleName.endsWith("-info");
    }

    String packageName() {
        Matcher declaration = PACKAGE.matcher(code);
        return declaration.find() ? declaration.group(1) : "";
    }

    Set<String> declaredTypes() {
        return TYPE.matcher(code).results().map(type -> type.group(1)).collect(Collectors.toSet());
    }

    boolean mentions(String type) {
        return Pattern.compile("\\b" + Pattern.quote(type) + "\\b")
                .matcher(code)
                .find();
    }

    /** Whether it seems to declare a solution's method. This only tells solutions from their helpers. */
    boolean looksLikeSolution(@Nullable String method) {
        String names = method == null
                ? "(?:click|updateBoard)\\w*"
                : Pattern.quote(method.substring(method.lastIndexOf('.') + 1));
        return mentions("RevealStrategy")
                || Pattern.compile("\\b" + names + "\\s*\\(\\s*(?:final\\s+)?(?:int|char)\\b")
                        .matcher(code)
                        .find();
    }

    /** With the imports that LeetCode supplies. */
    SourceFile withImports() {
        Matcher declaration = PACKAGE.matcher(code);
        return inserting(declaration.find() ? declaration.end() : 0, LEETCODE_IMPORTS, "");
    }

    /** Inside a class, if it is only methods. */
    SourceFile withClass() {
        Matcher header = HEADER.matcher(code);
        return header.lookingAt() && declaredTypes().isEmpty()
                ? inserting(header.end(), "class Solution { ", "\n}")
                : this;
    }

    private SourceFile inserting(int at, String inside, String atEnd) {
        return new SourceFile(fileName, text.substring(0, at) + inside + text.substring(at) + atEnd);
    }
}
