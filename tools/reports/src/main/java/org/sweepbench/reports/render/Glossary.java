package org.sweepbench.reports.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.sweepbench.board.Shape;

/** The terms, contenders and shapes that a report may use, from {@code glossary.txt}. */
final class Glossary {
    record Entry(String word, String meaning) {
        boolean isShape() {
            return Shape.names().contains(word);
        }
    }

    private static final List<Entry> ENTRIES = read();

    private Glossary() {}

    /** Those whose word, or its plural, stands in a text by itself, and not in a file's name. An interval is known by its brackets. */
    static Stream<Entry> entriesIn(String written) {
        String text = written.replaceAll("\\([\\d.,]+–", "interval ");
        return ENTRIES.stream()
                .filter(entry -> Pattern.compile("(?<![\\w-])" + Pattern.quote(entry.word()) + "s?(?![\\w-]|\\.\\w)")
                        .matcher(text)
                        .find());
    }

    private static List<Entry> read() {
        return Uncheck.get(() -> IOUtils.toString(Glossary.class.getResource("glossary.txt"), UTF_8))
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.split(": ", 2))
                .map(parts -> new Entry(parts[0], parts[1]))
                .toList();
    }
}
