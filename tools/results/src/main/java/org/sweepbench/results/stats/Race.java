package org.sweepbench.results.stats;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.contender.ContenderDescriptor;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Lineup;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;

/** One question that a run asks, with the contenders and tasks that answer it, and what was measured of them. */
public final class Race {
    private static final List<String> KNOWN = Contenders.all();

    /** The registry's order, then users' solutions by name. */
    public static final Comparator<String> ORDER = Comparator.<String>comparingInt(
                    name -> KNOWN.contains(name) ? KNOWN.indexOf(name) : KNOWN.size())
            .thenComparing(Comparator.naturalOrder());

    /** Stands for a contender in any ratio. On each task it is whichever peer was the fastest there. */
    public static final String FASTEST_PEER = "the fastest peer";

    /** The same for the faster of Leptonica's two fills, each of which is far behind the other on some boards. */
    public static final String FASTER_LEPTONICA = "Leptonica's faster fill";

    public static final List<String> LEPTONICA_FILLS =
            List.of(Contenders.LEPTONICA_FILL, Contenders.LEPTONICA_STACK_FILL);

    private static final Map<String, List<String>> FASTEST_OF =
            Map.of(FASTEST_PEER, Contenders.peers(), FASTER_LEPTONICA, LEPTONICA_FILLS);

    private final Results results;
    private final RaceKind kind;
    private final Set<Case> cases;
    private final List<Task> tasks;
    private final List<String> contenders;
    private final String reference;
    private final List<Task> commonTasks;
    private final Map<List<Task>, Ranking> rankings = new HashMap<>();

    public Race(Results results, RaceKind kind, List<Case> cases) {
        this.results = results;
        this.kind = kind;
        this.cases = new LinkedHashSet<>(cases);
        tasks = cases.stream().map(Case::task).distinct().toList();
        contenders =
                cases.stream().map(Case::contender).distinct().sorted(ORDER).toList();
        reference = Stream.of(results.reference(), Contenders.REFERENCE)
                .filter(name -> totalNanos(name) > 0)
                .findFirst()
                .or(() -> contenders.stream().max(Comparator.comparingDouble(this::totalNanos)))
                .orElse("");
        List<Task> usable =
                tasks.stream().filter(task -> at(reference, task).isPresent()).toList();
        long most = usable.stream().mapToLong(this::tried).max().orElse(0);
        commonTasks = usable.stream().filter(task -> tried(task) == most).toList();
    }

    /** Every race of some results, in the order of a report. */
    public static List<Race> allOf(Results results) {
        return results.races().stream()
                .map(race -> new Race(results, race.kind(), race.cases()))
                .toList();
    }

    /** Their main race, which has no task if they have none. */
    public static Race main(Results results) {
        Stream<Lineup> main = results.races().stream().filter(race -> race.kind() == RaceKind.MAIN);
        return new Race(
                results, RaceKind.MAIN, main.findAny().map(Lineup::cases).orElse(List.of()));
    }

    public Race where(Predicate<Case> wanted) {
        return new Race(results, kind, Case.where(cases(), wanted));
    }

    /** Its parts that share a key, such as their benchmark. */
    public List<Race> splitBy(Function<Case, Object> key) {
        return Case.by(key, cases()).values().stream()
                .map(part -> new Race(results, kind, part))
                .toList();
    }

    /** A part for each JVM, with the run's own first. */
    public List<Race> byJvm() {
        return splitBy(of -> of.task().jvm()).stream()
                .sorted(Comparator.comparing(part -> !part.tasks.get(0).isOnOwnJvm()))
                .toList();
    }

    /** Only its clicks on every opening, each with its set-up's time added. */
    public Race wholeGames() {
        return new Race(results.wholeGames(), kind, Case.where(cases(), of -> of.is(Benchmark.EVERY_CLICK)));
    }

    /** Whether a contender reveals in an {@code int[][]} behind the one interface, so that a caller could pick it. */
    public boolean isStrategy(String contender) {
        return ContenderDescriptor.of(contender)
                .map(known -> known.kind() == ContenderDescriptor.Kind.STRATEGY)
                .orElseGet(() -> !results.hasOwnLayout(contender) && !Classic.needsADeepStack(contender));
    }

    public Results results() {
        return results;
    }

    public RaceKind kind() {
        return kind;
    }

    public List<Case> cases() {
        return List.copyOf(cases);
    }

    public List<Task> tasks() {
        return tasks;
    }

    public List<String> contenders() {
        return contenders;
    }

    /** The contender that ratios are taken against: the results' own, or else {@code bfs-deque}, or else the slowest. */
    public String reference() {
        return reference;
    }

    /** The tasks on which the most contenders were tried, which leaves out one that an interruption cut short. */
    public List<Task> commonTasks() {
        return commonTasks;
    }

    /** The {@link #commonTasks}, or all of them if nothing was timed. */
    public List<Task> boards() {
        return commonTasks.isEmpty() ? tasks : commonTasks;
    }

    /** Task by task. */
    public List<Measurement> measurements() {
        return tasks.stream()
                .flatMap(task -> contenders.stream().flatMap(name -> at(name, task).stream()))
                .toList();
    }

    public Footprint footprint(String contender) {
        return Footprint.of(results, contender, boards());
    }

    public Optional<Measurement> at(String contender, Task task) {
        if (FASTEST_OF.containsKey(contender)) {
            return FASTEST_OF.get(contender).stream()
                    .flatMap(one -> at(one, task).stream())
                    .min(Comparator.comparingDouble(Measurement::nanos));
        }
        return Optional.of(task.by(contender)).filter(cases::contains).flatMap(results::measurement);
    }

    /** Over the {@link #commonTasks}. */
    public Ranking overall() {
        return rankings.computeIfAbsent(
                commonTasks, all -> new Ranking(this, all, all.size() == 1 ? occasionsOfABoard() : 2));
    }

    public Ranking on(Task task) {
        return rankings.computeIfAbsent(List.of(task), one -> new Ranking(this, one, occasionsOfABoard()));
    }

    /** The contenders, fastest first. One that did not finish every common task comes last. */
    public List<String> ranked() {
        return Stream.concat(overall().finishers().stream(), contenders.stream())
                .distinct()
                .toList();
    }

    /** Every other contender's speed against the reference, on each task. */
    public List<Estimate> ratiosToTheReference() {
        return contenders.stream()
                .filter(contender -> !contender.equals(reference))
                .flatMap(contender -> tasks.stream().flatMap(task -> on(task).speed(contender, reference).stream()))
                .toList();
    }

    /** The tasks on which {@code parallel} ran and started no thread, and so was {@code adaptive}. */
    public List<Task> withoutThreads() {
        return tasks.stream()
                .filter(task -> at(Contenders.PARALLEL, task)
                        .filter(Race::startedNoThread)
                        .isPresent())
                .toList();
    }

    private static boolean startedNoThread(Measurement parallel) {
        boolean isTooSmall = parallel.of().size().cells() < Contenders.LEAST_CELLS_FOR_THREADS;
        return parallel.threads().map(count -> count == 0).orElse(isTooSmall);
    }

    /** The mean gets half of the risk of a false lead, and the single boards share the other half. */
    private int occasionsOfABoard() {
        return tasks.size() == 1 ? 1 : 2 * tasks.size();
    }

    private long tried(Task task) {
        return contenders.stream().map(task::by).filter(cases::contains).count();
    }

    private double totalNanos(String contender) {
        return tasks.stream()
                .flatMap(task -> at(contender, task).stream())
                .mapToDouble(Measurement::nanos)
                .sum();
    }
}
