package org.sweepbench.reports.render;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The words that one report has yet to explain: those of {@code glossary.txt}, and any that are added. */
final class Glossary {
    private final Map<String, String> unexplained = new LinkedHashMap<>();

    Glossary() {
        Page.resource("glossary.txt")
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.split(": ", 2))
                .forEach(parts -> add(parts[0], parts[1]));
    }

    void add(String word, String meaning) {
        unexplained.put(word, meaning);
    }

    /** The meaning of each word in a text. Each is given only once. An interval is known by its brackets. */
    Map<String, String> takeWordsIn(String written) {
        String text = written.replaceAll("\\([\\d.,]+–", "interval ");
        Map<String, String> met = new LinkedHashMap<>(unexplained);
        met.keySet().removeIf(word -> !isIn(text, word));
        unexplained.keySet().removeAll(met.keySet());
        return met;
    }

    /** The word, or its plural, stands in the text by itself, and not in a file's name. */
    private static boolean isIn(String text, String word) {
        String alone = "(?<![\\w-])" + Pattern.quote(word) + "s?(?![\\w-]|\\.\\w)";
        return text.contains(word) && Pattern.compile(alone).matcher(text).find();
    }
}
