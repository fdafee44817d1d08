package org.sweepbench.reports.render;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.sweepbench.platform.message.Text;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;

/**
 * A table of plain text, for a page or a terminal.
 *
 * @param textColumns how many columns, from the left, hold words and not figures
 * @param rows the header first
 */
public record Table(int textColumns, List<List<Entry>> rows) {
    record Entry(String text, boolean bold) {}

    public static Table headed(int textColumns, String... header) {
        return new Table(textColumns, new ArrayList<>()).add(header);
    }

    /** A row for each name that has anything to show, and a column for each of the race's tasks. */
    public static Table grid(
            Race race, List<String> names, Function<Task, String> title, BiFunction<String, Task, String> cell) {
        return grid(names, race.tasks(), title, cell, task -> List.of());
    }

    /** The same for any tasks, in which the cells of each task's winners are bold. */
    public static Table grid(
            List<String> names,
            List<Task> tasks,
            Function<Task, String> title,
            BiFunction<String, Task, String> cell,
            Function<Task, List<String>> winners) {
        Table table = headed(1, "").and(tasks, title);
        for (String name : names) {
            List<Entry> entries = tasks.stream()
                    .map(task -> new Entry(
                            cell.apply(name, task), winners.apply(task).contains(name)))
                    .toList();
            if (entries.stream().anyMatch(entry -> !entry.text().isEmpty())) {
                table.add(name).lastRow().addAll(entries);
            }
        }
        return table;
    }

    /** Starts a row with these cells. */
    public Table add(String... cells) {
        rows.add(new ArrayList<>());
        return and(List.of(cells), cell -> cell);
    }

    /** Continues the last row, with a cell for each item. */
    public <T> Table and(List<T> items, Function<T, String> cell) {
        items.forEach(item -> lastRow().add(new Entry(cell.apply(item), false)));
        return this;
    }

    private List<Entry> lastRow() {
        return rows.get(rows.size() - 1);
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
