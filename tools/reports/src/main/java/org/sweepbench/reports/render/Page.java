package org.sweepbench.reports.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sweepbench.platform.message.Text;

/**
 * A report as it is written, in Markdown. It is given plain text and escapes it all, so a name from a user's file stays
 * text. Each section ends with the {@link Glossary}'s words that first appear in it.
 */
public final class Page {
    public static final String CHART_FOLDER = "charts/";

    private static final int LONGEST_OPEN_TABLE = 9;

    private final StringBuilder markdown = new StringBuilder();
    private final Map<String, String> pictures = new LinkedHashMap<>();
    private final Map<String, Chart> charts = new HashMap<>();
    private final List<String> anchors = new ArrayList<>();
    private final List<String> contents = new ArrayList<>();
    private final Set<String> explained = new HashSet<>();
    private int sectionStart;
    private int contentsAt = -1;
    private String chartSuffix = "";

    public void heading(int level, String text) {
        if (level <= 2) {
            endSection();
        }
        // As GitHub makes them, so that one link works in both forms of the report.
        String slug = Text.oneLine(text)
                .strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                .replace(' ', '-');
        String anchor = slug;
        for (int copy = 1; anchors.contains(anchor); copy++) {
            anchor = slug + "-" + copy;
        }
        anchors.add(anchor);
        if (level <= 2 && anchors.size() > 1) {
            contents.add("- [" + escape(text) + "](#" + anchor + ")\n");
        }
        markdown.append("#".repeat(level)).append(' ').append(escape(text)).append("\n\n");
    }

    /** Ends the section, and keeps this place for the table of contents unless an earlier one was kept. */
    public void contents() {
        endSection();
        contentsAt = contentsAt < 0 ? markdown.length() : contentsAt;
    }

    public void paragraph(String text) {
        markdown.append(escape(text)).append("\n\n");
    }

    /** A paragraph whose first words are bold. */
    public void lead(String bold, String rest) {
        markdown.append(("**" + escape(bold) + "** " + escape(rest)).strip()).append("\n\n");
    }

    /** An empty table is left out, and a long one is folded away below its caption. */
    public void table(String caption, Table table) {
        int rows = table.rows().size() - 1;
        if (rows > LONGEST_OPEN_TABLE) {
            markdown.append("<details><summary>" + escapeHtml(caption) + "</summary>\n\n" + markdown(table)
                    + "\n</details>\n\n");
        } else if (rows > 0) {
            markdown.append("*" + escape(caption) + "*\n\n" + markdown(table) + "\n");
        }
    }

    public void chart(String name, String description, Chart chart) {
        String file = CHART_FOLDER + name + chartSuffix + ".svg";
        charts.put(file, chart);
        markdown.append(picture(file, description, chart.svg(Chart.Width.WIDE))).append("\n\n");
    }

    public void explain(String word, String meaning) {}

    /** Keeps the charts of several machines apart. */
    public void suffixCharts(String suffix) {
        chartSuffix = suffix;
    }

    /** Ends the last section, and gives the pictures by their paths below the report's folder. */
    public Map<String, String> finish() {
        endSection();
        return pictures;
    }

    public String markdown() {
        return new StringBuilder(markdown)
                        .insert(Math.max(contentsAt, 0), "**Contents**\n\n" + String.join("", contents) + "\n")
                        .toString()
                        .stripTrailing()
                + "\n";
    }

    public String html() {
        return new HtmlReport(anchors, pictures, charts).of(markdown());
    }

    private void endSection() {
        List<Glossary.Entry> unexplained = Glossary.entriesIn(
                        markdown.substring(sectionStart).replaceAll("\\]\\([^)]*\\)", "]"))
                .filter(entry -> explained.add(entry.word()))
                .toList();
        for (Glossary.Entry entry : unexplained) {
            String picture = entry.isShape()
                    ? picture(CHART_FOLDER + "shape-" + entry.word() + ".svg", "", ShapePicture.svg(entry.word())) + " "
                    : "";
            markdown.append("> - " + picture + "**" + escape(entry.word()) + "**: " + escape(entry.meaning()) + "\n");
        }
        markdown.append(unexplained.isEmpty() ? "" : "\n");
        sectionStart = markdown.length();
    }

    private String picture(String file, String description, String svg) {
        pictures.put(file, svg);
        return "![" + escape(description) + "](" + file + ")";
    }

    private static String markdown(Table table) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < table.rows().size(); i++) {
            text.append(table.rows().get(i).stream().map(Page::cell).collect(Collectors.joining(" | ", "| ", " |\n")));
            if (i == 0) {
                int columns = table.rows().get(0).size();
                text.append("|---".repeat(table.textColumns()))
                        .append("|--:".repeat(columns - table.textColumns()))
                        .append("|\n");
            }
        }
        return text.toString();
    }

    private static String cell(Table.Entry entry) {
        return entry.bold() && !entry.text().isEmpty() ? "**" + escape(entry.text()) + "**" : escape(entry.text());
    }

    /** Inside a tag, Markdown's backslashes do not work. */
    private static String escapeHtml(String text) {
        return Pattern.compile("[&<>@#]|:(?=//)")
                .matcher(Text.oneLine(text))
                .replaceAll(found -> "&#" + (int) found.group().charAt(0) + ";");
    }

    /** Backslashes all that Markdown or GitHub would act on, bare links and mentions included. */
    private static String escape(String text) {
        return Text.oneLine(text)
                .strip()
                .replaceAll("[\\\\`*_\\[\\]<>|~&$@#]|^[-+=]|(?<=^\\d{1,9})[.)](?= )|:(?=//)|(?<=www)\\.", "\\\\$0");
    }
}
