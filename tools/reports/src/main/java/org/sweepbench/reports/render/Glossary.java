package org.sweepbench.reports.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.sweepbench.board.Shape;

/** The words that one report has yet to explain: those of {@code glossary.txt}, and any that are added. */
final class Glossary {
    record Entry(String word, String meaning) {
        boolean isShape() {
            return Shape.names().contains(word);
        }

        /** The word, or its plural, stands in the text by itself, and not in a file's name. */
        private boolean isIn(String text) {
            return text.contains(word)
                    && Pattern.compile("(?<![\\w-])" + Pattern.quote(word) + "s?(?![\\w-]|\\.\\w)")
                            .matcher(text)
                            .find();
        }
    }

    private final Map<String, Entry> unexplained = new LinkedHashMap<>();

    Glossary() {
        Uncheck.get(() -> IOUtils.toString(Glossary.class.getResource("glossary.txt"), UTF_8))
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.split(": ", 2))
                .forEach(parts -> add(parts[0], parts[1]));
    }

    void add(String word, String meaning) {
        unexplained.put(word, new Entry(word, meaning));
    }

    /** Each entry is given only once. An interval is known by its brackets. */
    List<Entry> takeEntriesIn(String written) {
        String text = written.replaceAll("\\([\\d.,]+–", "interval ");
        List<Entry> met =
                unexplained.values().stream().filter(entry -> entry.isIn(text)).toList();
        met.forEach(entry -> unexplained.remove(entry.word()));
        return met;
    }
}
