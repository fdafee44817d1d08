import org.sweepbench.Strategies;
import org.sweepbench.strategy.RevealStrategy;

/** bfs-deque with a planted slowdown: after a click it spins for the share of the click's time that -Dspin gives. */
public class Spinning implements RevealStrategy {
    private static final double SHARE = Double.parseDouble(System.getProperty("spin", "0"));

    private final RevealStrategy bfs = Strategies.named("bfs-deque");

    @Override
    public long reveal(int[][] field, int row, int col) {
        long start = System.nanoTime();
        long revealed = bfs.reveal(field, row, col);
        long end = start + (long) ((System.nanoTime() - start) * (1 + SHARE));
        while (System.nanoTime() < end) {
            Thread.onSpinWait();
        }
        return revealed;
    }
}
