package org.sweepbench.results.stats;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;

/** Some contenders that were measured on the same tasks, and how they rank. */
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
            Map.of(FASTEST_PEER, Contenders.PEERS, FASTER_LEPTONICA, LEPTONICA_FILLS);

    private final Results results;
    private final List<Case> cases;
    private final List<Task> tasks;
    private final List<String> contenders;
    private final String reference;
    private final List<Task> commonTasks;

    public Race(Results results, List<Case> cases) {
        this.results = results;
        this.cases = cases;
        tasks = cases.stream().map(Case::task).distinct().toList();
        contenders =
                cases.stream().map(Case::contender).distinct().sorted(ORDER).toList();
        reference = Stream.of(results.reference(), Contenders.REFERENCE)
                .filter(name -> contenders.contains(name) && totalNanos(name) > 0)
                .findFirst()
                .or(() -> contenders.stream().max(Comparator.comparingDouble(this::totalNanos)))
                .orElse("");
        List<Task> usable =
                tasks.stream().filter(task -> at(reference, task).isPresent()).toList();
        long most = usable.stream().mapToLong(this::tried).max().orElse(0);
        commonTasks = usable.stream().filter(task -> tried(task) == most).toList();
    }

    /** Every case of these benchmarks. */
    public static Race of(Results results, Benchmark... benchmarks) {
        return new Race(
                results,
                Stream.of(benchmarks).map(results::cases).flatMap(List::stream).toList());
    }

    public Race where(Predicate<Case> wanted) {
        return new Race(results, cases.stream().filter(wanted).toList());
    }

    /** The first of {@link #bySize}, or a race with no task. */
    public static Race main(Results results) {
        return bySize(results).stream().findFirst().orElse(new Race(results, List.of()));
    }

    /**
     * The large clicks, apart from a sweep of density. The size with the most of them comes first, or the largest such. A
     * user's boards make one race, whatever their sizes.
     */
    public static List<Race> bySize(Results results) {
        List<Case> clicks = results.cases(Benchmark.LARGE_CLICK);
        List<Case> shapes =
                clicks.stream().filter(of -> of.task().density().isEmpty()).toList();
        Map<String, List<Case>> bySize = new TreeMap<>(Case.by(
                of -> of.task().isOnUserBoard() ? Task.USER_BOARD : of.size().toString(),
                shapes.isEmpty() ? clicks : shapes));
        return bySize.values().stream()
                .sorted(Comparator.<List<Case>>comparingLong(cases -> cases.stream()
                                .filter(of -> results.measurement(of).isPresent())
                                .count())
                        .thenComparingLong(cases -> cases.get(0).size().cells())
                        .reversed())
                .map(cases -> new Race(results, cases))
                .toList();
    }

    /** Whether a contender reveals in an {@code int[][]} behind the one interface, so that a caller could pick it. */
    public boolean isStrategy(String contender) {
        return !results.hasOwnLayout(contender)
                && !Contenders.PEERS.contains(contender)
                && !Set.of(Contenders.RECURSION_ALONE, Contenders.PACKED, Contenders.FLOOR, Contenders.RUN_UNION_FIND)
                        .contains(contender);
    }

    public Results results() {
        return results;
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

    public boolean has(Case of) {
        return tasks.contains(of.task()) && contenders.contains(of.contender());
    }

    public Optional<Measurement> at(String contender, Task task) {
        return FASTEST_OF.getOrDefault(contender, List.of(contender)).stream()
                .flatMap(one -> results.measurement(task.by(one)).stream())
                .min(Comparator.comparingDouble(Measurement::nanos));
    }

    /** How many times as fast as another a contender is. */
    public Optional<Estimate> speedUp(String contender, String other, Task task) {
        return at(contender, task).flatMap(ours -> at(other, task).map(theirs -> Ratios.of(results, theirs, ours)));
    }

    /** Every other contender's speed against the reference, on each task. */
    public List<Estimate> ratiosToTheReference() {
        return contenders.stream()
                .filter(contender -> !contender.equals(reference))
                .flatMap(contender -> tasks.stream().flatMap(task -> speedUp(contender, reference, task).stream()))
                .toList();
    }

    /** The geometric mean over {@link #commonTasks}, if both contenders finished them all. */
    public Optional<Estimate> meanSpeedUp(String contender, String other) {
        return mean(task -> speedUp(contender, other, task));
    }

    /** The geometric mean over {@link #commonTasks}, if the contender finished them all. */
    public Optional<Double> meanTime(String contender) {
        return mean(task -> at(contender, task).map(measured -> Estimate.of(measured.nanos())))
                .map(Estimate::value);
    }

    /** The contenders, fastest first. One that did not finish every common task comes last. */
    public List<String> ranked() {
        return Stream.concat(finishers().stream(), contenders.stream())
                .distinct()
                .toList();
    }

    /** The contenders that finished every common task, fastest first. */
    public List<String> finishers() {
        return contenders.stream()
                .flatMap(name -> meanSpeedUp(name, reference).map(mean -> Map.entry(name, -mean.value())).stream())
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The same contenders on one of the tasks. */
    public Race on(Task task) {
        return new Race(
                results,
                contenders.stream()
                        .map(task::by)
                        .filter(of -> results.measurement(of).isPresent())
                        .toList());
    }

    /** The fastest strategy on a task, followed by those that tie with it. */
    public List<String> winners(Task task) {
        List<String> ranked =
                on(task).finishers().stream().filter(this::isStrategy).toList();
        return ranked.stream()
                .filter(name -> name.equals(ranked.get(0))
                        || speedUp(ranked.get(0), name, task).orElseThrow().isTie())
                .toList();
    }

    /** The fastest contender, followed by those whose interval against it holds 1. */
    public List<String> leaders() {
        List<String> ranked = finishers();
        return ranked.stream()
                .filter(name -> name.equals(ranked.get(0))
                        || meanSpeedUp(ranked.get(0), name)
                                .filter(lead -> lead.isTie() || lead.isUnclear())
                                .isPresent())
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

    private Optional<Estimate> mean(Function<Task, Optional<Estimate>> figure) {
        List<Estimate> parts = commonTasks.stream()
                .flatMap(task -> figure.apply(task).stream())
                .toList();
        return parts.isEmpty() || parts.size() < commonTasks.size()
                ? Optional.empty()
                : Optional.of(Estimate.geometricMean(parts));
    }

    private long tried(Task task) {
        return contenders.stream()
                .filter(name -> at(name, task).isPresent() || results.failed(task.by(name)))
                .count();
    }

    private double totalNanos(String contender) {
        return tasks.stream()
                .flatMap(task -> at(contender, task).stream())
                .mapToDouble(Measurement::nanos)
                .sum();
    }
}
