package org.sweepbench.solutions.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.util.Collection;
import java.util.Comparator;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.files.TextFiles;
import org.sweepbench.platform.message.Text;

/** A learner's Java file, which may be called anything. Whatever is done to its text leaves its line numbers alone. */
public final class SourceFile extends SimpleJavaFileObject {
    private static final int MAX_BYTES = 1_000_000;

    /** Puts some text in place of the characters {@code [start, end)}, whose line ends are kept. */
    record Edit(int start, int end, String text) {
        static Edit insert(int at, String text) {
            return new Edit(at, at, text);
        }
    }

    private final String path;
    private final String text;
    private @Nullable Outline outline;

    /** The path is as the user would write it, and may lead into a zip. */
    SourceFile(String path, String text) {
        super(
                URI.create("source:/"
                        + URLEncoder.encode(EntryNames.nameOf(path), UTF_8).replace("+", "%20")),
                JavaFileObject.Kind.SOURCE);
        this.path = path;
        this.text = text;
    }

    /** Reads and closes the stream. */
    public static SourceFile read(String path, InputStream in) throws IOException {
        try (in) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new IOException("is past the limit of " + Text.count(MAX_BYTES, "byte") + " for a solution");
            }
            // Code copied from a web page often has no-break or zero-width spaces.
            return new SourceFile(
                    path,
                    IOUtils.toString(TextFiles.reader(new ByteArrayInputStream(bytes)))
                            .replaceAll("[\\p{Zs}\\u200b\\ufeff]", " "));
        }
    }

    /** Whether a file of this name may hold a solution or a helper. */
    public static boolean isJava(String name) {
        return EntryNames.hasExtension(name, "java") && !name.endsWith("-info.java") && !name.startsWith(".");
    }

    public String path() {
        return path;
    }

    public String text() {
        return text;
    }

    /** The outline of the file as the compiler will get it, which is {@link Mending mended}. */
    public synchronized Outline outline() {
        if (outline == null) {
            outline = Mending.parse(this);
        }
        return outline;
    }

    public String folder() {
        return EntryNames.folderOf(path);
    }

    @Override
    public String getName() {
        return EntryNames.nameOf(path);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
        return !simpleName.endsWith("-info");
    }

    /** An edit that lies within another is dropped. */
    SourceFile edited(Collection<Edit> edits) {
        if (edits.isEmpty()) {
            return this;
        }
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Edit edit : edits.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Edit::start)
                        .thenComparingInt(edit -> edit.start() == edit.end() ? Integer.MIN_VALUE : -edit.end()))
                .toList()) {
            if (edit.start() >= done) {
                result.append(text, done, edit.start()).append(edit.text());
                result.append(text.substring(edit.start(), edit.end()).replaceAll("[^\r\n]", " "));
                done = edit.end();
            }
        }
        return new SourceFile(path, result.append(text, done, text.length()).toString());
    }
}
