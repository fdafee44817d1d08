package org.sweepbench.solutions.trace;

import java.lang.reflect.Array;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A finished call of a method that is not rewritten. What the usual ones read and write is worked out from their arguments. */
final class LibraryCall {
    private final FieldWatch watch;
    private final Site site;
    private final @Nullable Object[] arguments;

    LibraryCall(FieldWatch watch, Site site, @Nullable Object[] arguments) {
        this.watch = watch;
        this.site = site;
        this.arguments = arguments;
    }

    void report() {
        if (arrays().noneMatch(watch::isRow)) {
            return;
        }
        Object first = arguments[0];
        switch (site.libraryCall() + "/" + arguments.length) {
            case "Arrays.fill/2", "Arrays.setAll/2" -> watch.wrote(first, 0, length(0), site);
            case "Arrays.fill/4" -> watch.wrote(first, number(1), number(2), site);
            case "clone/1" -> watch.copiedOut(first, 0, length(0), site);
            case "Arrays.copyOf/2" -> watch.copiedOut(first, 0, Math.min(number(1), length(0)), site);
            case "Arrays.copyOfRange/3" -> watch.copiedOut(first, number(1), Math.min(number(2), length(0)), site);
            case "System.arraycopy/5" -> {
                watch.copiedOut(first, number(1), number(1) + number(4), site);
                watch.wrote(arguments[2], number(3), number(3) + number(4), site);
            }
            case "Arrays.equals/2" -> compare(0, 0, 1, 0, length(0) == length(1) ? length(0) : 0);
            case "Arrays.equals/6" -> compare(0, number(1), 3, number(4), span(1) == span(4) ? span(1) : 0);
            case "Arrays.mismatch/2" -> compare(0, 0, 1, 0, Math.min(length(0), length(1)));
            case "Arrays.mismatch/6" -> compare(0, number(1), 3, number(4), Math.min(span(1), span(4)));
            case "Arrays.toString/1",
                    "Arrays.deepToString/1",
                    "Arrays.hashCode/1",
                    "Arrays.deepHashCode/1",
                    "String.valueOf/1",
                    "String.<init>/1",
                    "PrintStream.println/1" ->
                arrays().filter(watch::isRow).forEach(row -> watch.read(row, 0, Array.getLength(row), site));
            default -> watch.lostSightIn(site);
        }
    }

    /** Both arrays are read up to their first difference. A cell that is in both ranges counts once. */
    private void compare(int left, int leftFrom, int right, int rightFrom, int most) {
        int read = 0;
        for (boolean same = true; same && read < most; read++) {
            same = cell(left, leftFrom + read) == cell(right, rightFrom + read);
        }
        if (arguments[left] == arguments[right] && Math.abs(leftFrom - rightFrom) < read) {
            watch.read(arguments[left], Math.min(leftFrom, rightFrom), Math.max(leftFrom, rightFrom) + read, site);
        } else {
            watch.read(arguments[left], leftFrom, leftFrom + read, site);
            watch.read(arguments[right], rightFrom, rightFrom + read, site);
        }
    }

    /** The arguments, with an array of arrays as its rows. Copying such an array moves rows, and touches no cell. */
    private Stream<Object> arrays() {
        boolean shallow = site.libraryCall().equals("System.arraycopy");
        return Stream.of(arguments)
                .<Object>flatMap(argument ->
                        argument instanceof Object[] rows && !shallow ? Stream.of(rows) : Stream.ofNullable(argument));
    }

    private int cell(int argument, int col) {
        return FieldWatch.cellOf(Objects.requireNonNull(arguments[argument]), col);
    }

    private int length(int argument) {
        return arguments[argument] == null ? 0 : Array.getLength(arguments[argument]);
    }

    private int number(int argument) {
        return (Integer) Objects.requireNonNull(arguments[argument]);
    }

    private int span(int fromArgument) {
        return number(fromArgument + 1) - number(fromArgument);
    }
}
