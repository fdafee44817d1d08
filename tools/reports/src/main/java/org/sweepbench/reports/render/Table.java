package org.sweepbench.reports.render;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sweepbench.platform.message.Text;
import org.sweepbench.results.Task;

/**
 * A table of plain text, for a page or a terminal.
 *
 * @param textColumns how many columns, from the left, hold words and not figures
 * @param rows the header first
 */
public record Table(int textColumns, List<List<Entry>> rows) {
    public record Entry(String text, boolean bold) {}

    public static Table headed(int textColumns, Stream<String> header) {
        return new Table(textColumns, new ArrayList<>()).add(header);
    }

    public static Table headed(int textColumns, String... header) {
        return headed(textColumns, Stream.of(header));
    }

    /** A row for each name, and a column for each task. */
    public static Table grid(
            List<String> names, List<Task> tasks, Function<Task, String> title, BiFunction<String, Task, Entry> entry) {
        Table table = headed(1, Stream.concat(Stream.of(""), tasks.stream().map(title)));
        for (String name : names) {
            List<Entry> entries =
                    tasks.stream().map(task -> entry.apply(name, task)).toList();
            if (entries.stream().anyMatch(cell -> !cell.text().isEmpty())) {
                table.rows.add(
                        Stream.concat(Stream.of(plain(name)), entries.stream()).toList());
            }
        }
        return table;
    }

    public static Entry plain(String text) {
        return new Entry(text, false);
    }

    public Table add(String... cells) {
        return add(Stream.of(cells));
    }

    public Table add(Stream<String> cells) {
        rows.add(cells.map(Table::plain).toList());
        return this;
    }

    public boolean isEmpty() {
        return rows.size() == 1;
    }

    public String text() {
        return Text.columns(rows.stream()
                .map(row ->
                        row.stream().map(entry -> Figures.ascii(entry.text())).toList())
                .toList());
    }
}
