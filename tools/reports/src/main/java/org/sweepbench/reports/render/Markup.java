package org.sweepbench.reports.render;

import static org.sweepbench.platform.message.Text.oneLine;

import java.util.List;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableBody;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.BulletList;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.CustomNode;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Makes the nodes of a commonmark document, and adds the two kinds that a report's tables need. */
final class Markup {
    /** Its one child is the table. A folded one shows only its caption until the reader opens it. */
    static final class CaptionedTable extends CustomBlock {
        final String caption;
        final boolean folded;

        CaptionedTable(String caption, boolean folded) {
            this.caption = plain(caption);
            this.folded = folded;
        }
    }

    /** What stands in a cell. It knows its column's title, since a phone shows a row as a list. */
    static final class CellContent extends CustomNode {
        final String columnTitle;

        CellContent(String columnTitle) {
            this.columnTitle = plain(columnTitle);
        }
    }

    private Markup() {}

    static String plain(String text) {
        return oneLine(text).strip();
    }

    static Text text(String text) {
        return new Text(plain(text));
    }

    static Node bold(String text) {
        return plain(text).isEmpty() ? text(text) : with(new StrongEmphasis(), text(text));
    }

    static BulletList list() {
        BulletList list = new BulletList();
        list.setTight(true);
        return list;
    }

    static Node item(Node... words) {
        return with(new ListItem(), with(new Paragraph(), words));
    }

    static Node table(String caption, Table<?> table, boolean folded) {
        List<Table.Cell> titles = table.rows().get(0);
        Node body = new TableBody();
        table.rows().stream().skip(1).forEach(cells -> body.appendChild(row(titles, cells, false)));
        Node head = with(new TableHead(), row(titles, titles, true));
        return with(new CaptionedTable(caption, folded), with(new TableBlock(), head, body));
    }

    private static Node row(List<Table.Cell> titles, List<Table.Cell> cells, boolean isHeader) {
        Node row = new TableRow();
        for (int column = 0; column < titles.size(); column++) {
            Table.Cell cell = cells.get(column);
            TableCell node = new TableCell();
            node.setHeader(isHeader);
            node.setAlignment(cell.isFigure() ? TableCell.Alignment.RIGHT : null);
            Node words = cell.isBold() ? bold(cell.text()) : text(cell.text());
            row.appendChild(with(node, with(new CellContent(titles.get(column).text()), words)));
        }
        return row;
    }

    static <T extends Node> T with(T parent, Node... children) {
        List.of(children).forEach(parent::appendChild);
        return parent;
    }
}
