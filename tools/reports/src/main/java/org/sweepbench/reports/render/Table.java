package org.sweepbench.reports.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepbench.platform.message.Text;

/** A table of plain text, for a page or a terminal. It has a row for each item, and is built a column at a time. */
public final class Table<R> {
    record Cell(String text, boolean isFigure, boolean isBold) {}

    private final List<R> items;
    private final List<List<Cell>> rows = new ArrayList<>(); // the header first

    private Table(List<R> items) {
        this.items = items;
        Stream.generate(ArrayList<Cell>::new).limit(items.size() + 1L).forEach(rows::add);
    }

    public static <R> Table<R> of(List<R> items) {
        return new Table<>(items);
    }

    /** Its first column has no title, and holds these names. */
    public static Table<String> named(List<String> names) {
        return of(names).words("", name -> name);
    }

    /** Adds a column that is set to the left. */
    public Table<R> words(String title, Function<R, String> text) {
        return column(title, false, text, item -> false);
    }

    /** Adds a column that is set to the right. */
    public Table<R> figures(String title, Function<R, String> text) {
        return column(title, true, text, item -> false);
    }

    /** The same for a figure that an item may lack. */
    public <V> Table<R> figures(String title, Function<R, Optional<V>> figure, Function<V, String> format) {
        return figures(title, item -> figure.apply(item).map(format).orElse(""));
    }

    /** Adds a column of figures for each of some things, such as boards. */
    public <C> Table<R> figures(List<C> columns, Function<C, String> title, BiFunction<R, C, String> text) {
        columns.forEach(column -> figures(title.apply(column), item -> text.apply(item, column)));
        return this;
    }

    public Table<R> column(String title, boolean isFigure, Function<R, String> text, Predicate<R> isBold) {
        rows.get(0).add(new Cell(title, isFigure, false));
        for (int i = 0; i < items.size(); i++) {
            rows.get(i + 1).add(new Cell(text.apply(items.get(i)), isFigure, isBold.test(items.get(i))));
        }
        return this;
    }

    /** Drops each row that has no figure. No column can be added after this. */
    public Table<R> withoutBlankRows() {
        rows.subList(1, rows.size())
                .removeIf(row -> row.stream().noneMatch(cell -> cell.isFigure && !cell.text.isEmpty()));
        return this;
    }

    public boolean isEmpty() {
        return rows.size() == 1;
    }

    List<List<Cell>> rows() {
        return rows;
    }

    public String text() {
        return Text.columns(rows.stream()
                .map(row -> row.stream().map(cell -> Figures.ascii(cell.text)).toList())
                .toList());
    }
}
