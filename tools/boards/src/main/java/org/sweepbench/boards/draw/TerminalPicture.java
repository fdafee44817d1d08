package org.sweepbench.boards.draw;

import java.util.Locale;
import org.sweepbench.board.Cell;

/** A board as lines of text. Every kind of cell has its own mark, so colour only adds to it. */
public final class TerminalPicture {
    /** Past this, a picture would only scroll or wrap. */
    public static final int MAX_SIDE = 100;

    private static final String ESCAPE = "\u001b[";

    private TerminalPicture() {}

    public static boolean fits(Scene scene) {
        return Math.max(scene.rows(), scene.cols()) <= MAX_SIDE;
    }

    public static String draw(Scene scene, boolean colour) {
        StringBuilder text = new StringBuilder("   ");
        for (int col = 0; col < scene.cols(); col++) {
            text.append(String.format(Locale.ROOT, "%2d ", col));
        }
        for (int row = 0; row < scene.rows(); row++) {
            text.append(String.format(Locale.ROOT, "%n%2d ", row));
            for (int col = 0; col < scene.cols(); col++) {
                Look look = scene.look(row, col);
                String mark = mark(look, scene.field()[row][col], scene.clicks().contains(new Cell(row, col)));
                String ink = look == Look.MINE || look == Look.WALL ? "231" : "16";
                text.append(
                        colour
                                ? ESCAPE + "38;5;" + ink + ";48;5;" + look.terminalColour + "m" + mark + ESCAPE + "0m"
                                : mark);
            }
        }
        return text + "\n\n~ revealed   . hidden zero   " + (scene.walls() ? "# wall" : "* mine") + "   [ ] click"
                + (scene.border().isEmpty() ? "" : "   ( ) border") + "\n";
    }

    private static String mark(Look look, int value, boolean clicked) {
        String symbol = switch (look) {
            case REVEALED -> "~";
            case HIDDEN_ZERO -> ".";
            case MINE -> "*";
            case WALL -> "#";
            case BORDER, NUMBER -> Integer.toString(value);
        };
        return clicked ? "[" + symbol + "]" : look == Look.BORDER ? "(" + symbol + ")" : " " + symbol + " ";
    }
}
