package org.sweepbench.reports.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.sweepbench.reports.render.Markup.bold;
import static org.sweepbench.reports.render.Markup.plain;
import static org.sweepbench.reports.render.Markup.text;
import static org.sweepbench.reports.render.Markup.with;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Document;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.sweepbench.board.Shape;

/**
 * A report as it is written: one commonmark document, which is then rendered as Markdown and as HTML. It is given plain
 * text, so a name from a user's file stays text. Each section ends with the {@link Glossary}'s words that first appear
 * in it.
 */
public final class Page {
    public static final String CHART_FOLDER = "charts/";

    private static final int LONGEST_OPEN_TABLE = 9;

    private final Document document = new Document();
    private final Node contents = Markup.list();
    private final Map<Node, String> anchors = new HashMap<>();
    private final Map<String, Chart> charts = new LinkedHashMap<>();

    private final Glossary glossary = new Glossary();

    private StringJoiner sectionText = new StringJoiner("\n");
    private String chartSuffix = "";

    public void heading(int level, String title) {
        // As GitHub makes them, so that one link works in both forms of the report.
        String slug = plain(title)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                .replace(' ', '-');
        String anchor = slug;
        for (int copy = 1; anchors.containsValue(anchor); copy++) {
            anchor = slug + "-" + copy;
        }
        if (level <= 2 && !anchors.isEmpty()) {
            endSection();
            contents.appendChild(Markup.item(with(new Link("#" + anchor, null), text(title))));
        }
        Heading heading = with(new Heading(), text(title));
        heading.setLevel(level);
        anchors.put(heading, anchor);
        add(heading, title);
    }

    /** Ends the section, and puts the table of contents here unless it has a place already. */
    public void contents() {
        endSection();
        if (contents.getParent() == null) {
            with(document, with(new Paragraph(), bold("Contents")), contents);
        }
    }

    public void paragraph(String words) {
        add(with(new Paragraph(), text(words)), words);
    }

    /** A paragraph whose first words are bold. */
    public void lead(String first, String rest) {
        add(with(new Paragraph(), bold(first), new Text((" " + plain(rest)).stripTrailing())), first + " " + rest);
    }

    /** An empty table is left out. A long one is folded, but never right below a heading, whose section would look empty. */
    public void table(String caption, Table<?> table) {
        if (!table.isEmpty()) {
            boolean isLong = table.rows().size() - 1 > LONGEST_OPEN_TABLE;
            add(Markup.table(caption, table, isLong && !(document.getLastChild() instanceof Heading)), caption);
            table.rows().stream().flatMap(List::stream).forEach(cell -> sectionText.add(plain(cell.text())));
        }
    }

    /** The chart is not drawn until its SVG or the {@link #html} is asked for. */
    public void chart(String name, String description, Chart chart) {
        add(with(new Paragraph(), image(name + chartSuffix, description, chart)), description);
    }

    /** Keeps the charts of several machines apart. */
    public void suffixCharts(String suffix) {
        chartSuffix = suffix;
    }

    /** Adds a word to this report's glossary, or gives it a new meaning.  */
    public void explain(String word, String meaning) {
        glossary.add(plain(word), meaning);
    }

    public String markdown() {
        endSection();
        return MarkdownReport.of(document);
    }

    /** Each chart and picture, by its path below the report's folder. */
    public Map<String, Chart> charts() {
        endSection();
        return charts;
    }

    public String html() {
        return new HtmlReport(anchors, charts()).of(document);
    }

    /** A file that goes with this package. */
    public static String resource(String name) {
        return Uncheck.get(() -> IOUtils.toString(Page.class.getResource(name), UTF_8));
    }

    private void add(Node block, String words) {
        document.appendChild(block);
        sectionText.add(plain(words));
    }

    private Node image(String name, String description, Chart chart) {
        String file = CHART_FOLDER + name + ".svg";
        Map<Chart.Width, String> drawn = new EnumMap<>(Chart.Width.class);
        charts.put(file, width -> drawn.computeIfAbsent(width, chart::svg));
        return with(new Image(file, null), text(description));
    }

    private void endSection() {
        Node list = Markup.list();
        glossary.takeWordsIn(sectionText.toString())
                .forEach((word, meaning) -> list.appendChild(explanation(word, meaning)));
        if (list.getFirstChild() != null) {
            document.appendChild(with(new BlockQuote(), list));
        }
        sectionText = new StringJoiner("\n");
    }

    private Node explanation(String word, String meaning) {
        if (!Shape.names().contains(word)) {
            return Markup.item(bold(word), text(": " + meaning));
        }
        Node picture = image("shape-" + word, "", width -> ShapePicture.svg(word));
        return Markup.item(picture, new Text(" "), bold(word), text(": " + meaning));
    }
}
