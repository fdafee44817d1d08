package org.sweepbench.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.sweepbench.boards.message.Text;

/** A report as it is written. It is given plain text and escapes it all, so a name from a user's file stays text. */
final class Page {
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
    static final String CHART_FOLDER = "charts/";

    private final StringBuilder markdown = new StringBuilder();
    private final Map<String, String> charts = new LinkedHashMap<>();
    private String chartSuffix = "";

    void heading(int level, String text) {
        markdown.append("#".repeat(level)).append(' ').append(escape(text)).append("\n\n");
    }

    void paragraph(String text) {
        markdown.append(escape(text)).append("\n\n");
    }

    /** A paragraph whose first words are bold. */
    void lead(String bold, String rest) {
        markdown.append(("**" + escape(bold) + "** " + escape(rest)).strip()).append("\n\n");
    }

    void table(Table table) {
        markdown.append(markdown(table)).append('\n');
    }

    void chart(String name, String description, String svg) {
        String file = CHART_FOLDER + name + chartSuffix + ".svg";
        charts.put(file, svg);
        markdown.append("![")
                .append(escape(description))
                .append("](")
                .append(file)
                .append(")\n\n");
    }

    /** Keeps the charts of several machines apart. */
    void suffixCharts(String suffix) {
        chartSuffix = suffix;
    }

    /** The charts by their paths below the report's folder. */
    Map<String, String> charts() {
        return charts;
    }

    String markdown() {
        return markdown.toString().stripTrailing() + "\n";
    }

    /** The same page as one file, with its charts inside it. */
    String html() throws IOException {
        String body = HtmlRenderer.builder()
                .extensions(EXTENSIONS)
                .escapeHtml(true)
                .attributeProviderFactory(context -> (node, tag, attributes) -> attributes.computeIfPresent(
                        "src",
                        (key, file) -> "data:image/svg+xml;base64,"
                                + Base64.getEncoder()
                                        .encodeToString(
                                                charts.getOrDefault(file, "").getBytes(UTF_8))))
                .build()
                .render(Parser.builder().extensions(EXTENSIONS).build().parse(markdown()));
        return IOUtils.toString(Page.class.getResource("report.html"), UTF_8).replace("<!-- body -->", body);
    }

    static String markdown(Table table) {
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

    /** Backslashes all that Markdown or GitHub would act on, bare links and mentions included. */
    private static String escape(String text) {
        return Text.oneLine(text)
                .strip()
                .replaceAll("[\\\\`*_\\[\\]<>|~&$@#]|^[-+=]|(?<=^\\d{1,9})[.)](?= )|:(?=//)|(?<=www)\\.", "\\\\$0");
    }
}
