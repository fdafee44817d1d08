package org.sweepbench.reports.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageTest {
    private final Page page = new Page();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<script>alert(\"&amp;\")</script>",
                "</summary><!-- body -->",
                "*a* _b_ `c` ~~d~~ $e$",
                "![a](b) [c]: d",
                "a | b \\| c\\",
                "# a #",
                "+ a",
                "+",
                "- a",
                "---",
                "1. a",
                "> a",
                "@a #1 https://a.example www.a.example :+1:"
            })
    void aUsersTextStaysTextInEveryPlaceOfBothForms(String name) {
        page.heading(2, name);
        page.paragraph(name);
        page.lead(name, name);
        page.table(name, Table.of(List.of(name)).words(name, cell -> cell));
        page.table(name, rows(10));

        String text = HtmlRenderer.builder().build().render(new Text(name));
        String[] places = {
            ">" + text + "</h2>",
            "<p>" + text + "</p>",
            "<p><strong>" + text + "</strong> " + text + "</p>",
            ">" + text + "</th>",
            ">" + text + "</td>",
            "<summary>" + text + "</summary>"
        };
        assertThat(page.html()).contains(places).contains("<caption>" + text + "<", "data-title=\"" + text + "\"");
        assertThat(asShown(page.markdown())).contains(places).contains("<em>" + text + "</em>");
    }

    /** GitHub looks for these in the text that is left when Markdown's backslashes and entities have gone. */
    @ParameterizedTest
    @CsvSource({
        "@someone, @s",
        "me@a.example, @a",
        "#12, #1",
        "GH-12, -1",
        "https://a.example, ://",
        "WWW.a.example, WWW.",
        ":smile:, :s",
        "$x$, $x"
    })
    void whatGitHubWouldActOnIsSplit(String name, String trigger) {
        page.paragraph(name);
        page.table(name, rows(10).words("name", row -> name));

        assertThat(rendered(page.markdown())).doesNotContain(trigger);
    }

    @Test
    void aChartIsDrawnOnlyWhenItIsWanted() {
        List<Chart.Width> drawn = new ArrayList<>();
        page.chart("size", "Time against size", width -> {
            drawn.add(width);
            return width.name();
        });

        assertThat(page.markdown()).contains("![Time against size](charts/size.svg)");
        assertThat(drawn).isEmpty();
        assertThat(page.charts().get("charts/size.svg").svg(Chart.Width.WIDE)).isEqualTo("WIDE");
        assertThat(page.html()).contains("<picture>");
        assertThat(drawn).containsExactly(Chart.Width.WIDE, Chart.Width.NARROW);
    }

    @Test
    void aFoldedTableIsNeverASectionsOnlyContent() {
        page.heading(2, "Tables");
        page.table("Empty.", rows(0));
        page.table("First.", rows(10));
        page.table("Second.", rows(10));
        page.table("Short.", rows(9));

        assertThat(List.of(page.markdown(), page.html()))
                .allSatisfy(form -> assertThat(form)
                        .containsOnlyOnce("<details>")
                        .contains("<summary>Second.", "First.", "Short.")
                        .doesNotContain("Empty."));
    }

    @Test
    void anAddedWordIsExplainedOnceInTheSectionThatFirstUsesIt() {
        page.explain("my_map.png", "a <file>.");
        page.explain("unused", "never met.");
        page.heading(1, "Report");
        page.contents();
        page.heading(2, "One");
        page.paragraph("Only old_my_map.png is here.");
        page.heading(2, "Two");
        page.table("Boards.", Table.named(List.of("my_map.png")));
        page.heading(2, "Three");
        page.paragraph("Again my_map.png.");

        String markdown = page.markdown();

        assertThat(markdown)
                .containsSubsequence("## Two", "> - **my\\_map.png**: a \\<file\\>.", "## Three")
                .containsOnlyOnce("file")
                .doesNotContain("unused")
                .isEqualTo(page.markdown());
        Page other = new Page();
        other.paragraph("my_map.png");
        assertThat(other.markdown()).doesNotContain("file");
    }

    @Test
    void theContentsLinkToEachSectionAlsoWhereTitlesRepeat() {
        page.heading(1, "Report");
        page.contents();
        page.heading(2, "At 8×8, again");
        page.contents();
        page.heading(2, "At 8×8, again");

        assertThat(page.markdown())
                .containsOnlyOnce("Contents")
                .containsSubsequence("(#at-88-again)", "(#at-88-again-1)", "## At");
        assertThat(page.html()).contains("id=\"at-88-again\"", "id=\"at-88-again-1\"");
    }

    private static Table<Integer> rows(int count) {
        return Table.of(IntStream.range(0, count).boxed().toList()).words("row", row -> "r" + row);
    }

    private static String asShown(String markdown) {
        return rendered(markdown).replace("<!-- -->", "");
    }

    private static String rendered(String markdown) {
        var tables = List.of(TablesExtension.create());
        return HtmlRenderer.builder()
                .extensions(tables)
                .build()
                .render(Parser.builder().extensions(tables).build().parse(markdown));
    }
}
