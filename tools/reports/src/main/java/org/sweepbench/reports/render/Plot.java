package org.sweepbench.reports.render;

import static java.util.stream.Collectors.summarizingDouble;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jetbrains.letsPlot.commons.encoding.RGBEncoder;
import org.jetbrains.letsPlot.commons.geometry.DoubleVector;
import org.jetbrains.letsPlot.core.util.PlotSvgExportCommon;
import org.sweepbench.platform.message.Text;

/** One chart, as a Lets-Plot specification. Its SVG export looks internal, so only this class touches that library. */
final class Plot {
    private static final RGBEncoder NO_BITMAPS = (width, height, pixels) -> {
        throw new UnsupportedOperationException("no chart has a bitmap");
    };
    private static final Pattern LONG_NUMBER_IN_A_TAG = Pattern.compile("-?\\d+\\.\\d{6,}(?:E-?\\d+)?(?=[^<>]*+>)");

    private static final Pattern ID = Pattern.compile(" id=\"([^\"]+)\"");
    private static final Pattern USE_OF_AN_ID = Pattern.compile("(?<=[\"#])\\w+");
    private static final int LONGEST_LABEL = 28;

    /** A logarithmic axis has no zero, so fewer bytes are drawn here. */
    static final double LEAST_BYTES = 1000;

    /** In pixels. A label is centred on its tick, so the last may reach past the axis, and the library leaves no room. */
    private static final double ROOM_FOR_LAST_LABEL = 24;

    private final Map<String, Object> spec = map("kind", "plot");
    private final Map<String, List<Object>> data = new LinkedHashMap<>();
    private final List<Object> layers = new ArrayList<>();
    private final List<Object> scales = new ArrayList<>();
    private final Map<String, Object> theme = map("name", "light", "panel_grid_minor", map("blank", true));

    private final String title;
    private final Chart.Width width;

    /** A chart of a table with these columns. Its layers name the columns that they draw. */
    Plot(String title, Chart.Width width, String... columns) {
        this.title = title;
        this.width = width;
        Stream.of(columns).forEach(column -> data.put(column, new ArrayList<>()));
    }

    /** Adds a row, with a value for each column. */
    void add(Object... values) {
        Iterator<Object> next = List.of(values).iterator();
        data.values().forEach(column -> column.add(next.next()));
    }

    Plot layer(String geometry, Map<String, Object> mapping, Object... options) {
        Map<String, Object> layer = map(options);
        layer.putAll(map("geom", geometry, "stat", "identity", "position", "identity", "mapping", mapping));
        layers.add(layer);
        return this;
    }

    /** A dot for each row, in the colour of its contender. */
    Plot dots(String x, String y, double size) {
        return layer("point", map("x", x, "y", y, "color", "contender"), "size", size);
    }

    /** The column {@code text}, on the paper's colour so that no line runs through it. */
    Plot labels(String x, String y, double size, double hjust) {
        Object[] style = {"size", size, "hjust", hjust, "fill", "white", "label_size", 0.0, "label_padding", 0.1};
        return layer("label", map("x", x, "y", y, "label", "text"), style);
    }

    Plot scale(String aesthetic, Object... options) {
        Map<String, Object> scale = map(options);
        scale.put("aesthetic", aesthetic);
        scales.add(scale);
        return this;
    }

    Plot colours(Palette palette, List<String> contenders) {
        return scale("color", "name", "", "values", palette.colours(contenders), "limits", labelsOf(contenders));
    }

    /** An axis of names, from the left or from the bottom, with so much of a step as room at each end. */
    Plot namedAxis(String axis, String name, List<String> names, double room) {
        // The library would drop all after the 20th letter, but names that differ mostly do so at an end.
        Stream<String> labels = names.stream().map(one -> one.replaceFirst("^(.{10}).{2,}(.{9})$", "$1…$2"));
        return scale(axis, "name", name, "discrete", true, "limits", names, "breaks", names, "labels", labels.toList())
                .scale(axis, "expand", List.of(0.0, room));
    }

    /** A row for each name, from the top, in place of a legend. */
    Plot rows(List<String> names) {
        List<String> bottomUp = new ArrayList<>(labelsOf(names));
        Collections.reverse(bottomUp);
        return namedAxis("y", "", bottomUp, 0.7).withoutLegend();
    }

    /** A logarithmic axis for the column {@code time}, which reaches past its values by a factor. */
    Plot timeAxis(String axis, String name, double room) {
        DoubleFunction<String> label =
                nanos -> Figures.time(nanos).replaceAll("\\.0+ |(?<=\\.\\d{1,9}[1-9]|\\.[1-9])0+ ", " ");
        return logScale(axis, name, range("time").getMin() / room, range("time").getMax() * room, label);
    }

    /** A logarithmic axis for some columns of bytes, each of whose labels is {@code step} times the last. */
    Plot bytesAxis(String axis, String name, int step, String... columns) {
        List<Double> breaks =
                Stream.iterate(LEAST_BYTES, bytes -> bytes * step).limit(9).toList();
        List<Double> limits = List.of(LEAST_BYTES / 3, range(columns).getMax() * 5);
        return logScale(
                axis, name, limits, breaks, bytes -> Figures.bytes(bytes).replaceAll("\\.0+ ", " "));
    }

    DoubleSummaryStatistics range(String... columns) {
        return Stream.of(columns).map(data::get).flatMap(List::stream).collect(summarizingDouble(Double.class::cast));
    }

    /** A logarithmic axis from one value to another, with a label at each power of ten, and at 2 and 5 if those are too few. */
    Plot logScale(String aesthetic, String name, double from, double to, DoubleFunction<String> label) {
        boolean narrow = Math.floor(Math.log10(to)) - Math.ceil(Math.log10(from)) < 1;
        double margin = narrow ? Math.max(1.4, Math.sqrt(5 * from / to)) : 1.4;
        double low = from / margin;
        double high = to * margin;
        List<Double> breaks = IntStream.rangeClosed(
                        (int) Math.floor(Math.log10(low)), (int) Math.floor(Math.log10(high)))
                .boxed()
                .flatMap(power ->
                        (narrow ? Stream.of(1, 2, 5) : Stream.of(1)).map(digit -> digit * StrictMath.pow(10, power)))
                .filter(value -> value >= low && value <= high)
                .toList();
        // The outer labels stay clear of the ends, or one panel's last would run into the next panel's first.
        double room = aesthetic.equals("x") ? StrictMath.pow(high / low, 0.14) : 1;
        List<Double> limits =
                List.of(Math.min(low, breaks.get(0) / room), Math.max(high, breaks.get(breaks.size() - 1) * room));
        return logScale(aesthetic, name, limits, breaks, label);
    }

    /** A logarithmic axis between two limits, with a label at each break. */
    Plot logScale(String axis, String name, List<Double> limits, List<Double> breaks, DoubleFunction<String> label) {
        List<String> labels = breaks.stream().map(label::apply).toList();
        // The library widens limits as if the axis were linear, which can add several empty powers of ten.
        return scale(axis, "name", name, "trans", "log10", "breaks", breaks, "labels", labels, "limits", limits)
                .scale(axis, "expand", List.of(0.0, 0.0));
    }

    /** In a single column only the last panel would have an axis. So each gets its own, which the scale's limits keep alike. */
    Plot panels(String column, int perRow) {
        String axes = perRow == 1 ? "free_x" : "fixed";
        spec.put("facet", map("name", "wrap", "facets", column, "ncol", perRow, "order", 1, "scales", axes));
        return this;
    }

    /** Tiles fill the chart, and need not be square. */
    Plot stretched() {
        spec.put("coord", map("name", "cartesian"));
        return this;
    }

    Plot withoutLegend() {
        theme.put("legend_position", "none");
        return this;
    }

    /** A narrow chart has its legend below it. Its title is set from the right, since the panel may begin far from the left. */
    String svg(int heightIfWide) {
        boolean narrow = width == Chart.Width.NARROW;
        boolean legendBelow =
                narrow && theme.putIfAbsent("legend_position", "bottom") == null && data.containsKey("contender");
        String wrapped = title.replaceAll("(.{1," + width.pick(72, 40) + "})(?: |$)", "$1\n")
                .strip();
        int height = heightIfWide + 20 * ((int) wrapped.lines().count() - 1) + (legendBelow ? 110 : 0);
        spec.put("ggtitle", map("text", wrapped));
        theme.put("plot_background", map("fill", "white", "color", "white", "blank", false));
        theme.put("text", map("family", "sans-serif", "color", "#222222", "blank", false));
        theme.put("axis_text_x", map("angle", 0.0, "blank", false));
        theme.put("plot_title", map("hjust", narrow ? 1.0 : 0.0, "blank", false));
        theme.put("plot_margin", map("r", ROOM_FOR_LAST_LABEL));
        if (legendBelow) {
            Map<String, Object> twoColumns = map("name", "legend", "ncol", 2);
            spec.put("guides", map("color", twoColumns, "shape", twoColumns));
        }
        spec.putAll(map("data", data, "layers", layers, "scales", scales, "theme", theme));
        String svg = PlotSvgExportCommon.INSTANCE.buildSvgImageFromRawSpecs(
                spec, new DoubleVector(width.pick(860.0, 400.0), height), NO_BITMAPS, false);
        return withShortCoordinates(withStableIds(unclipped(svg)));
    }

    /** Cuts a long name in the middle, since names that differ mostly do so at an end. */
    static String label(String name) {
        String text = Text.oneLine(name);
        return text.length() <= LONGEST_LABEL
                ? text
                : text.substring(0, LONGEST_LABEL / 2) + "…" + text.substring(text.length() - LONGEST_LABEL / 2);
    }

    static List<String> labelsOf(List<String> names) {
        return names.stream().map(Plot::label).toList();
    }

    static Map<String, Object> map(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }

    /** The library cuts a point's label off at the panel's edge, and has no option for that. */
    private static String unclipped(String svg) {
        return svg.replaceAll(" clip-path=\"[^\"]*\"", "");
    }

    /** JDKs print the last digits of a double differently, and a hundredth of a pixel is enough. */
    private static String withShortCoordinates(String svg) {
        return LONG_NUMBER_IN_A_TAG
                .matcher(svg)
                .replaceAll(number -> new BigDecimal(number.group())
                        .setScale(2, RoundingMode.HALF_EVEN)
                        .toPlainString());
    }

    /** The library makes its ids at random, and the same results must give the same bytes. */
    private static String withStableIds(String svg) {
        List<String> ids =
                ID.matcher(svg).results().map(id -> id.group(1)).distinct().toList();
        return USE_OF_AN_ID
                .matcher(svg)
                .replaceAll(use -> ids.contains(use.group()) ? "id" + ids.indexOf(use.group()) : "$0");
    }
}
