package org.sweepbench.results.stats;

import java.util.Comparator;
import java.util.HashMap;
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
    private final Lineup lineup;
    private final Set<Case> cases;
    private final List<Task> tasks;
    private final List<String> contenders;
    private final String reference;
    private final List<Task> commonTasks;
    private final Map<List<Task>, Ranking> rankings = new HashMap<>();

    public Race(Results results, Lineup lineup) {
        this.results = results;
        this.lineup = lineup;
        cases = Set.copyOf(lineup.cases());
        tasks = lineup.cases().stream().map(Case::task).distinct().toList();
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
        return results.races().stream().map(lineup -> new Race(results, lineup)).toList();
    }

    /** Their main race, which has no task if they have none. */
    public static Race main(Results results) {
        return new Race(
                results,
                results.races().stream()
                        .filter(lineup -> lineup.kind() == RaceKind.MAIN)
                        .findAny()
                        .orElse(new Lineup(RaceKind.MAIN, List.of())));
    }

    public Race where(Predicate<Case> wanted) {
        return new Race(
                results,
                new Lineup(kind(), lineup.cases().stream().filter(wanted).toList()));
    }

    /** Its parts that share a key, such as their JVM. */
    public List<Race> splitBy(Function<Case, Object> key) {
        return Case.by(key, lineup.cases()).values().stream()
                .map(part -> new Race(results, new Lineup(kind(), part)))
                .toList();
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
        return lineup.kind();
    }

    public List<Case> cases() {
        return lineup.cases();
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

    public Optional<Measurement> at(String contender, Task task) {
        return FASTEST_OF.getOrDefault(contender, List.of(contender)).stream()
                .map(task::by)
                .filter(cases::contains)
                .flatMap(of -> results.measurement(of).stream())
                .min(Comparator.comparingDouble(Measurement::nanos));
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
                        .filter(measured -> measured.threads().isPresent()
                                ? measured.threads().getAsDouble() == 0
                                : task.size().cells() < Contenders.LEAST_CELLS_FOR_THREADS)
                        .isPresent())
                .toList();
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
