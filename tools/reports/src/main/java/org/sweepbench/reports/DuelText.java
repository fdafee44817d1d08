package org.sweepbench.reports;

import java.util.Locale;
import org.sweepbench.platform.message.Text;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.results.stats.DuelScore;
import org.sweepbench.results.stats.Estimate;

/** A duel's result, for a person or for a program. */
public final class DuelText {
    /** The components' names are the keys of {@code duel --json}. */
    public record Output(String a, String b, double ratio, double low, double high, String verdict, int rounds) {}

    private DuelText() {}

    /** The interval so far, as a line of progress. */
    public static String progress(DuelScore score) {
        Estimate ratio = score.ratio();
        return "round " + score.ratios().size() + ": B takes " + times(ratio) + " A's time"
                + (ratio.hasInterval() && !ratio.isVague()
                        ? String.format(Locale.ROOT, ", +-%.1f%%", 100 * ratio.precision())
                        : "");
    }

    /** The verdict in one sentence, given what the two sides are called. */
    public static String sentence(DuelScore score, String nameOfA, String nameOfB) {
        String a = "A (" + nameOfA + ")";
        String b = "B (" + nameOfB + ")";
        String precision = Figures.plain(100 * score.precision()) + "%";
        String verdict = switch (score.verdict()) {
            case FASTER -> b + " is faster than " + a;
            case SLOWER -> b + " is slower than " + a;
            case SAME -> b + " is as fast as " + a + ", to within " + precision;
            case UNCLEAR -> "It is unclear whether " + b + " is faster or slower than " + a;
        };
        String gate = score.limit().stream()
                .mapToObj(limit -> switch (score.gate()) {
                            case BELOW -> ", which is within";
                            case ABOVE -> ", which is past";
                            case ACROSS -> ", which may or may not be past";
                        }
                        + " the limit of " + Figures.plain(100 * limit - 100) + "% slower")
                .findAny()
                .orElse("");
        String precise =
                score.ratio().precision() <= score.precision() ? "" : ", and the duel ended short of +-" + precision;
        return Text.oneLine(verdict + ": it takes " + times(score.ratio()) + " the time over "
                + Text.count(score.ratios().size(), "round") + gate + precise + ".");
    }

    public static Output json(DuelScore score, String a, String b) {
        Estimate ratio = score.ratio();
        String verdict = score.verdict().name().toLowerCase(Locale.ROOT);
        return new Output(
                a,
                b,
                ratio.value(),
                ratio.low(),
                ratio.high(),
                verdict,
                score.ratios().size());
    }

    private static String times(Estimate ratio) {
        return Figures.ascii(Figures.withInterval(ratio));
    }
}
