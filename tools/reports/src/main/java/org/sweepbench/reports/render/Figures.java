package org.sweepbench.reports.render;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.platform.message.Text;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Noise;

/** Numbers as a reader wants them: three digits and a unit. */
public final class Figures {
    /** A JVM's own bookkeeping moves by some kilobytes, so smaller peaks cannot be told apart. */
    public static final double LEAST_PEAK = 20_000;

    private Figures() {}

    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return "∞";
        }
        BigDecimal rounded = new BigDecimal(value).round(new MathContext(3));
        return String.format(
                Locale.ROOT,
                "%,." + Math.max(0, value == 0 ? 0 : rounded.scale() + 3 - rounded.precision()) + "f",
                rounded);
    }

    /** A round number, with no zeros after its point. */
    public static String plain(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(9))
                .stripTrailingZeros()
                .toPlainString();
    }

    public static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    public static String time(double nanos) {
        return scaled(nanos, "ns", "µs", "ms", "s");
    }

    public static String bytes(double bytes) {
        return bytes < 999.5 ? Math.round(bytes) + " B" : scaled(bytes, "B", "kB", "MB", "GB");
    }

    public static String peak(double bytes) {
        return bytes < LEAST_PEAK ? "under " + bytes(LEAST_PEAK).replace(".0", "") : bytes(bytes);
    }

    public static String percent(double share) {
        return share > 0 && share < 0.005 ? "under 1%" : Math.round(100 * share) + "%";
    }

    /** A figure, or nothing if there is none. */
    public static String orBlank(OptionalDouble figure, DoubleFunction<String> format) {
        return figure.isPresent() ? format.apply(figure.getAsDouble()) : "";
    }

    /** What a ratio of two times comes to, as in "takes 2.70 times as long". */
    public static String inWords(Estimate timeRatio) {
        if (timeRatio.hasInterval() && !timeRatio.differsFromOne()) {
            return timeRatio.isTie()
                    ? "makes no difference that this run can show"
                    : "has an effect that this run cannot tell";
        }
        return timeRatio.value() > 1
                ? "takes " + number(timeRatio.value()) + " times as long"
                : "is " + number(1 / timeRatio.value()) + " times as fast";
    }

    public static String markedTime(Measurement measurement) {
        return time(measurement.nanos()) + noiseMark(measurement);
    }

    /** A time with its marks, and with its error unless that is larger than the time itself. */
    public static String timeWithError(Measurement measurement) {
        OptionalDouble error = Noise.error(measurement);
        return time(measurement.nanos())
                + (error.isPresent() && error.getAsDouble() <= 1
                        ? " ±" + Math.round(100 * error.getAsDouble()) + "%"
                        : "")
                + noiseMark(measurement);
    }

    public static String timePerCell(Measurement measurement) {
        return measurement.nanosPerCell().stream()
                .mapToObj(nanos -> time(nanos) + noiseMark(measurement))
                .findAny()
                .orElse("");
    }

    public static String allocated(Measurement measurement) {
        return orBlank(measurement.bytes(), Figures::bytes);
    }

    public static String board(Task task) {
        return task.shape() + " " + size(task);
    }

    public static String size(Task task) {
        return task.size().rows() + "×" + task.size().cols();
    }

    static String noiseMark(Measurement measurement) {
        return (Noise.isHigh(measurement) ? " †" : "") + settlingMark(measurement);
    }

    public static String settlingMark(Measurement measurement) {
        return measurement.unsettled() ? " ‡" : "";
    }

    public static String times(double ratio) {
        return number(ratio) + "×";
    }

    /** A ratio with its interval, called a tie or unclear if that holds 1. */
    public static String ratio(Estimate ratio) {
        return (ratio.isTie() ? "tie: " : ratio.isUnclear() ? "unclear: " : "") + withInterval(ratio);
    }

    public static String withInterval(Estimate ratio) {
        if (ratio.isVague()) {
            return times(ratio.value()) + " (rough)";
        }
        return times(ratio.value())
                + (ratio.hasInterval() ? " (" + number(ratio.low()) + "–" + number(ratio.high()) + ")" : "");
    }

    /** The same text for a terminal, which may know only ASCII. */
    public static String ascii(String text) {
        return text.replace("×", "x")
                .replace("µ", "u")
                .replace("±", "+-")
                .replace("–", "-")
                .replace("†", "!")
                .replace("‡", "~");
    }

    /** Each text as one line for a terminal. */
    public static String asciiLines(Stream<String> lines) {
        return lines.map(line -> ascii(Text.oneLine(line)) + "\n").collect(Collectors.joining());
    }

    private static String scaled(double value, String... units) {
        int unit = 0;
        double scaled = value;
        for (; scaled >= 999.5 && unit < units.length - 1; unit++) {
            scaled /= 1000;
        }
        return number(scaled) + " " + units[unit];
    }
}
