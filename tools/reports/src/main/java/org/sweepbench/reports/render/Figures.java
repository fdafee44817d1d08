package org.sweepbench.reports.render;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.platform.message.Text;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Lead;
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

    /** Up to nine digits, with no zeros at the end of a fraction. */
    public static String plain(double value) {
        return new BigDecimal(value)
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

    /** How one contender stands to another, as in "2.7 times slower than". It goes between "is" and the other's name. */
    public static String inWords(Lead lead) {
        double speed = lead.speed().value();
        return switch (lead.standing()) {
            case AHEAD -> factor(speed) + " times faster than";
            case BEHIND -> factor(1 / speed) + " times slower than";
            case LEVEL -> "level with";
            case UNCLEAR -> "not shown to differ from";
        };
    }

    /** A ratio of over 1, as a person would say it. */
    private static String factor(double ratio) {
        return String.format(Locale.ROOT, ratio < 1.2 ? "%.2f" : ratio < 9.95 ? "%.1f" : "%,.0f", ratio);
    }

    public static String markedTime(Measurement measurement) {
        return time(measurement.nanos()) + noiseMark(measurement);
    }

    /** A time with its marks, and with its error unless that is larger than the time itself. */
    public static String timeWithError(Measurement measurement) {
        String error = Noise.error(measurement)
                .filter(share -> share <= 1)
                .map(share -> " ±" + Math.round(100 * share) + "%")
                .orElse("");
        return time(measurement.nanos()) + error + noiseMark(measurement);
    }

    public static String timePerCell(Measurement measurement) {
        return measurement
                .nanosPerCell()
                .map(nanos -> time(nanos) + noiseMark(measurement))
                .orElse("");
    }

    public static String allocated(Measurement measurement) {
        return measurement.bytes().map(Figures::bytes).orElse("");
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

    /** A ratio with its interval, and with a word before it unless one side is ahead. */
    public static String ratio(Lead lead) {
        String word = switch (lead.standing()) {
            case AHEAD, BEHIND -> "";
            case LEVEL -> "level: ";
            case UNCLEAR -> lead.isUnconfirmed() ? "unconfirmed: " : "unclear: ";
        };
        return (lead.speed().hasInterval() ? word : "") + withInterval(lead.speed());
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
