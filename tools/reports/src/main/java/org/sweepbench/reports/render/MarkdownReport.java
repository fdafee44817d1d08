package org.sweepbench.reports.render;

import static org.sweepbench.reports.render.Markup.with;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Emphasis;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.markdown.CoreMarkdownNodeRenderer;
import org.commonmark.renderer.markdown.MarkdownNodeRendererContext;
import org.commonmark.renderer.markdown.MarkdownNodeRendererFactory;
import org.commonmark.renderer.markdown.MarkdownRenderer;
import org.sweepbench.reports.render.Markup.CaptionedTable;
import org.sweepbench.reports.render.Markup.CellContent;

/** A {@link Page} as GitHub's Markdown. */
final class MarkdownReport extends CoreMarkdownNodeRenderer {
    /**
     * A place inside a mention, an address, an issue's number, a formula, an emoji or a list's plus sign. GitHub finds
     * most of these after it has removed the backslashes, so only a comment in the middle keeps them plain text.
     */
    private static final Pattern INSIDE_MARKUP = Pattern.compile(
            "(?i)(?<=[@$])|(?<=#|gh-)(?=\\d)|(?<=www)(?=\\.)|(?<=:)(?=//|(?!\\d\\d:)[\\w+-]+:)|(?<=^\\+)(?!\\S)");

    private static final String COMMENT = "<!-- -->";

    private MarkdownReport(MarkdownNodeRendererContext context) {
        super(context);
    }

    static String of(Node document) {
        return MarkdownRenderer.builder()
                .extensions(List.of(TablesExtension.create()))
                .nodeRendererFactory(new MarkdownNodeRendererFactory() {
                    @Override
                    public NodeRenderer create(MarkdownNodeRendererContext context) {
                        return new MarkdownReport(context);
                    }

                    @Override
                    public Set<Character> getSpecialCharacters() {
                        return Set.of('~', '$', '#');
                    }
                })
                .build()
                .render(document);
    }

    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
        return Set.of(Text.class, CellContent.class, CaptionedTable.class);
    }

    @Override
    public void render(Node node) {
        if (node instanceof CaptionedTable table) {
            table(table);
        } else if (node instanceof CellContent) {
            // The spaces let a table be read as plain text too.
            context.getWriter().raw(' ');
            visitChildren(node);
            context.getWriter().raw(' ');
        } else if (node instanceof Text text && !(text.getParent() instanceof Image)) {
            String[] pieces = INSIDE_MARKUP.split(text.getLiteral(), -1);
            visit(new Text(pieces[0]));
            for (int i = 1; i < pieces.length; i++) {
                context.getWriter().raw(COMMENT);
                visit(new Text(pieces[i]));
            }
        } else {
            super.render(node);
        }
    }

    private void table(CaptionedTable table) {
        if (table.folded) {
            String summary = INSIDE_MARKUP
                    .splitAsStream(table.caption)
                    .map(piece -> HtmlRenderer.builder().build().render(new Text(piece)))
                    .collect(Collectors.joining(COMMENT));
            htmlBlock("<details><summary>" + summary + "</summary>");
            visitChildren(table);
            htmlBlock("</details>");
        } else {
            context.render(with(new Paragraph(), with(new Emphasis(), new Text(table.caption))));
            visitChildren(table);
        }
    }

    private void htmlBlock(String html) {
        context.getWriter().raw(html);
        context.getWriter().block();
    }
}
