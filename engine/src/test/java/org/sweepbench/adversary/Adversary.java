package org.sweepbench.adversary;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/**
 * Breeds boards on which one strategy does as badly as it can beside its rivals. It keeps the worst board so far of each
 * kind of terrain, so that one weakness cannot crowd out the others, and changes one thing in one of them at a time.
 *
 * <p>It is a program and no test: docs/tests.md says how to run it.
 */
public final class Adversary {
    private static final int LEAST_SIDE = 50;
    private static final int WARM_UP_BOARDS = 60;
    private static final List<Terrain.Kind> KINDS = List.of(Terrain.Kind.values());

    record Find(Recipe recipe, double handicap) {}

    private final Measure measure;
    private final List<String> strategies;
    private final int mostSide;
    private final Random random;

    Adversary(Measure measure, List<String> strategies, int mostSide, long seed) {
        this.measure = measure;
        this.strategies = strategies;
        this.mostSide = mostSide;
        this.random = new Random(seed);
    }

    public static void main(String[] args) {
        if (args.length < 6) {
            System.err.println("usage: Adversary time|work|frontier BOARDS MOST_SIDE SEED STRATEGY RIVAL...");
            System.exit(2);
        }
        Adversary adversary = new Adversary(
                Measure.valueOf(args[0].toUpperCase(Locale.ROOT)),
                List.of(args).subList(4, args.length),
                Integer.parseInt(args[2]),
                Long.parseLong(args[3]));
        if (adversary.measure == Measure.TIME) {
            adversary.search(WARM_UP_BOARDS);
        }
        for (Find find : adversary.search(Integer.parseInt(args[1]))) {
            System.out.printf(Locale.ROOT, "%8.2f times the best rival's: %s%n", find.handicap(), find.recipe());
        }
    }

    /** Tries so many boards, and returns the worst of each terrain, the very worst first. */
    List<Find> search(int boards) {
        Map<Terrain.Kind, Find> worst = new EnumMap<>(Terrain.Kind.class);
        for (int board = 0; board < boards; board++) {
            Find parent = worst.get(anyKind());
            Recipe recipe = parent == null || random.nextInt(4) == 0 ? anyRecipe() : changed(parent.recipe());
            Find rival = worst.get(recipe.terrain().kind());
            if (rival == null || measured(recipe).handicap() > rival.handicap()) {
                // Measured afresh, or a time that was long by chance would be kept for ever.
                worst.merge(recipe.terrain().kind(), measured(recipe), (a, b) -> a.handicap() < b.handicap() ? b : a);
            }
        }
        return worst.values().stream()
                .map(find -> measured(find.recipe()))
                .sorted(Comparator.comparingDouble(Find::handicap).reversed())
                .toList();
    }

    private Find measured(Recipe recipe) {
        return new Find(recipe, measure.handicap(recipe, strategies));
    }

    private Recipe anyRecipe() {
        int rows = between(LEAST_SIDE, mostSide);
        int cols = between(LEAST_SIDE, mostSide);
        int patchRows = random.nextBoolean() ? 0 : between(4, rows);
        return new Recipe(
                rows, cols, anyTerrain(), patchRows, between(4, cols), anyTerrain(), anyPercent(), random.nextInt(100));
    }

    /** Takes one of the recipe's parts, on average, from a random recipe. */
    private Recipe changed(Recipe old) {
        Recipe other = anyRecipe();
        return new Recipe(
                either(old.rows(), other.rows()),
                either(old.cols(), other.cols()),
                changed(old.terrain()),
                either(old.patchRows(), other.patchRows()),
                either(old.patchCols(), other.patchCols()),
                either(old.patch(), other.patch()),
                either(old.percent(), other.percent()),
                either(old.seed(), other.seed()));
    }

    private Terrain changed(Terrain old) {
        Terrain other = anyTerrain();
        return new Terrain(old.kind(), either(old.amount(), other.amount()), either(old.width(), other.width()));
    }

    private <T> T either(T old, T other) {
        return random.nextInt(5) == 0 ? other : old;
    }

    private Terrain anyTerrain() {
        return new Terrain(anyKind(), random.nextBoolean() ? between(1, 200) : 1 + random.nextInt(100), between(1, 8));
    }

    private Terrain.Kind anyKind() {
        return KINDS.get(random.nextInt(KINDS.size()));
    }

    private int anyPercent() {
        return random.nextBoolean() ? 0 : random.nextInt(100);
    }

    /** Each doubling is as likely as the next. */
    private int between(int least, int most) {
        return (int) (least * StrictMath.pow((most + 1.0) / least, random.nextDouble()));
    }
}
