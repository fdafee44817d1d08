package org.sweepbench.reports.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** A {@link Page} as one offline file, with its pictures inside it. */
final class HtmlReport {
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
    private static final Pattern INTERVAL = Pattern.compile("\\([\\d.,]+–[\\d.,∞]+\\)( †)?( ‡)?(?=[^<>]*<)");
    private static final Pattern IMAGE = Pattern.compile("<img src=\"([^\"]+)\"([^>]*)>");

    private static final Pattern CAPTION_BEFORE = Pattern.compile("<p><em>(.*)</em></p>\n<table>");
    private static final Pattern CAPTION_IN_SUMMARY = Pattern.compile("<summary>(.*)</summary>\n<table>");

    private final Iterator<String> anchors;
    private final Map<String, String> pictures;
    private final Map<String, Chart> charts;
    private final List<String> columnTitles = new ArrayList<>();
    private int column;

    /** There is an anchor for each heading, in order. Pictures and charts go by their files' names. */
    HtmlReport(List<String> anchors, Map<String, String> pictures, Map<String, Chart> charts) {
        this.anchors = anchors.iterator();
        this.pictures = pictures;
        this.charts = charts;
    }

    String of(String markdown) {
        String body = HtmlRenderer.builder()
                .extensions(EXTENSIONS)
                .attributeProviderFactory(context -> (node, tag, attributes) -> label(node, attributes))
                .build()
                .render(Parser.builder().extensions(EXTENSIONS).build().parse(markdown));
        body = CAPTION_BEFORE.matcher(body).replaceAll("<table><caption>$1</caption>");
        body = CAPTION_IN_SUMMARY.matcher(body).replaceAll("$0<caption>$1</caption>");
        body = INTERVAL.matcher(body).replaceAll("<span>$0</span>");
        return Uncheck.get(() -> IOUtils.toString(HtmlReport.class.getResource("report.html"), UTF_8))
                .replace(
                        "<!-- body -->",
                        IMAGE.matcher(body)
                                .replaceAll(image -> Matcher.quoteReplacement(embed(image.group(1), image.group(2)))));
    }

    /** On a phone a table's row becomes a list, so each cell carries its column's title. */
    private void label(Node node, Map<String, String> attributes) {
        if (node instanceof Heading) {
            attributes.put("id", anchors.next());
        } else if (node instanceof TableRow) {
            column = 0;
        } else if (node instanceof TableCell cell && cell.isHeader()) {
            columnTitles.add(column++, cell.getFirstChild() instanceof Text title ? title.getLiteral() : "");
        } else if (node instanceof TableCell) {
            attributes.put("data-title", columnTitles.get(column++));
        }
    }

    private String embed(String file, String attributes) {
        String image = "<img src=\"" + dataAddress(pictures.getOrDefault(file, "")) + "\"" + attributes + ">";
        Chart chart = charts.get(file);
        return chart == null
                ? image
                : "<picture><source media=\"(max-width: 640px)\" srcset=\"" + dataAddress(chart.svg(Chart.Width.NARROW))
                        + "\">" + image + "</picture>";
    }

    private static String dataAddress(String svg) {
        return "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg.getBytes(UTF_8));
    }
}
