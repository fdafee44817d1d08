package org.sweepbench.reports.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.renderer.html.CoreHtmlNodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;
import org.sweepbench.reports.render.Markup.CaptionedTable;
import org.sweepbench.reports.render.Markup.CellContent;

/**
 * A {@link Page} as one offline file, with its pictures inside it.
 *
 * @param anchors by their headings
 * @param charts by their files' names
 */
record HtmlReport(Map<Node, String> anchors, Map<String, Chart> charts) {
    /** An interval, or a figure with its unit, and its marks. No line should end inside one. */
    private static final Pattern UNBROKEN =
            Pattern.compile("(\\([\\d.,]+–[\\d.,∞]+\\)|±\\d+%|\\d[\\d.,]* ([nµm]?s|[kMG]?B)\\b)( [†‡])*");

    String of(Node document) {
        String body = HtmlRenderer.builder()
                .extensions(List.of(TablesExtension.create()))
                .nodeRendererFactory(Renderer::new)
                .attributeProviderFactory(context -> (node, tag, attributes) -> addAttributes(node, attributes))
                .build()
                .render(document);
        return Page.resource("report.html").replace("<!-- body -->", body);
    }

    private void addAttributes(Node node, Map<String, String> attributes) {
        if (anchors.containsKey(node)) {
            attributes.put("id", anchors.get(node));
        } else if (node instanceof Image image) {
            attributes.put("src", dataAddress(svg(image, Chart.Width.WIDE)));
        } else if (node.getFirstChild() instanceof CellContent content) {
            attributes.put("data-title", content.columnTitle);
        }
    }

    private String svg(Image image, Chart.Width width) {
        return requireNonNull(charts.get(image.getDestination())).svg(width);
    }

    private static String dataAddress(String svg) {
        return "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg.getBytes(UTF_8));
    }

    private final class Renderer extends CoreHtmlNodeRenderer {
        private final HtmlWriter html;

        Renderer(HtmlNodeRendererContext context) {
            super(context);
            html = context.getWriter();
        }

        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(Text.class, Image.class, CellContent.class, CaptionedTable.class);
        }

        @Override
        public void render(Node node) {
            if (node instanceof CaptionedTable table) {
                table(table);
            } else {
                super.render(node);
            }
        }

        @Override
        public void visit(Text text) {
            String words = text.getLiteral();
            int written = 0;
            for (Matcher figure = UNBROKEN.matcher(words); figure.find(); written = figure.end()) {
                html.text(words.substring(written, figure.start()));
                element("span", figure.group());
            }
            html.text(words.substring(written));
        }

        /** A picture that has a narrow form shows it on a phone. */
        @Override
        public void visit(Image image) {
            String narrow = svg(image, Chart.Width.NARROW);
            if (narrow.equals(svg(image, Chart.Width.WIDE))) {
                super.visit(image);
            } else {
                html.raw("<picture><source media=\"screen and (max-width: 640px)\" srcset=\"" + dataAddress(narrow)
                        + "\">");
                super.visit(image);
                html.tag("/picture");
            }
        }

        private void table(CaptionedTable table) {
            if (table.folded) {
                html.tag("details");
                element("summary", table.caption);
            }
            html.tag("table");
            element("caption", table.caption);
            visitChildren(table.getFirstChild());
            html.raw(table.folded ? "</table></details>\n" : "</table>\n");
        }

        private void element(String tag, String text) {
            html.tag(tag);
            html.text(text);
            html.tag("/" + tag);
        }
    }
}
