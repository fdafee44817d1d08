package org.sweepbench.runner.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.bench.HugeBoard;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Lineup;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Task;
import org.sweepbench.runner.plan.Choices.Scope;

/**
 * Which cases a comparison measures.
 *
 * @param ladder the labels of the solutions that are rungs, from the lowest
 * @param otherJvms the names of the JVMs that {@code --jvm} added
 */
public record Plan(
        Choices choices,
        List<OwnBoard> ownBoards,
        List<Entrant> solutions,
        List<String> ladder,
        List<String> otherJvms) {

    /** A ladder is raced between the two that it leads from and to. */
    static final List<String> BFS_AND_DEFAULT = List.of(Contenders.REFERENCE, Contenders.DEFAULT);

    /** The classics, with recursion apart from its guard. */
    static final List<String> ALGORITHMS =
            Stream.of(Classic.values()).map(Classic::algorithm).toList();

    /** Every case, once. */
    public List<Case> cases() {
        return heats().stream().flatMap(List::stream).distinct().toList();
    }

    /** The cases that share their forks. Those of the main race come first. */
    public List<List<Case>> heats() {
        return programme().heats;
    }

    public List<Lineup> races() {
        return Lineup.keeping(of -> true, programme().races);
    }

    private Programme programme() {
        Programme programme = new Programme();
        if (is(Scope.HUGE)) {
            List<Case> huge = Sweeps.byItsDefaults(this, HugeBoard.DESCRIPTOR);
            Case.by(of -> of.task().benchmark(), huge).values().forEach(programme::heat);
            programme.ask(RaceKind.BENCHMARK, huge);
            return programme;
        }
        List<Case> main = new MainRaces(this, programme).add();
        if (!is(Scope.QUICK)) {
            Sweeps.addTheClassics(this, main, programme);
        }
        if (is(Scope.FULL)) {
            Sweeps.addTheTunedFills(this, main, programme);
        }
        return programme;
    }

    boolean is(Scope scope) {
        return choices.scope() == scope;
    }

    /** Whether the user's boards make the main race. In a full run they are one more race. */
    boolean isOnOwnBoards() {
        return !ownBoards.isEmpty() && !is(Scope.FULL);
    }

    /** The only shapes to race on, or none if any will do. */
    List<String> shapes() {
        return isOnOwnBoards() ? ownBoards.stream().map(OwnBoard::shape).toList() : choices.shapes();
    }

    List<String> contenders() {
        List<String> named = choices.named();
        List<String> contenders = new ArrayList<>(named);
        boolean spelled = solutions.stream().map(Entrant::label).anyMatch(Classic::isSpelling);
        if (named.isEmpty() && is(Scope.CLASSICS)) {
            contenders.addAll(joined(Contenders.CLASSICS, ALGORITHMS));
        } else if (named.isEmpty() && is(Scope.QUICK) && (spelled || !ladder.isEmpty())) {
            contenders.addAll(joined(spelled ? ALGORITHMS : List.of(), ladder.isEmpty() ? List.of() : BFS_AND_DEFAULT));
        } else if (named.isEmpty()) {
            contenders.addAll(joined(joined(Contenders.CLASSICS, ALGORITHMS), Contenders.own()));
            if (choices.peers() || is(Scope.FULL)) {
                contenders.add(Contenders.RUN_UNION_FIND);
            }
            contenders.add(Contenders.FLOOR);
        }

        if (choices.peers() && Collections.disjoint(contenders, Contenders.peers())) {
            contenders.addAll(Contenders.peers());
        }
        solutions.forEach(solution -> contenders.add(solution.label()));
        return Stream.concat(contenders.stream(), Stream.ofNullable(choices.reference()))
                .distinct()
                .toList();
    }

    List<String> among(List<String> wanted) {
        return wanted.stream().filter(contenders()::contains).toList();
    }

    /** Those of our own contenders that the user named, or else the usual ones. */
    List<String> namedOr(List<String> usual) {
        return choices.named().isEmpty() ? usual : among(Contenders.own());
    }

    static List<String> without(List<String> contenders, List<String> others) {
        return contenders.stream().filter(name -> !others.contains(name)).toList();
    }

    List<String> chosen(List<String> wanted) {
        return wanted.stream()
                .filter(shape -> shapes().isEmpty() || shapes().contains(shape))
                .toList();
    }

    List<Size> sizesOr(String... defaults) {
        return choices.sizes().isEmpty() ? Stream.of(defaults).map(Size::parse).toList() : choices.sizes();
    }

    List<Case> clicks(List<String> contenders, List<String> shapes, List<Size> sizes) {
        return cases(Benchmark.LARGE_CLICK, contenders, shapes, sizes);
    }

    List<Case> cases(Benchmark benchmark, List<String> contenders, List<String> shapes, List<Size> sizes) {
        return sizes.stream()
                .flatMap(size -> shapes.stream().map(shape -> new Task(benchmark, shape, sizeOf(shape, size))))
                .flatMap(task -> contenders.stream().map(task::timing))
                .distinct()
                .toList();
    }

    private Size sizeOf(String shape, Size ifGenerated) {
        return ownBoards.stream()
                .filter(own -> own.shape().equals(shape))
                .map(OwnBoard::size)
                .findAny()
                .orElse(ifGenerated);
    }

    static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
