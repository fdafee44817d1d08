package org.sweepbench.boards.draw;

/** How a kind of cell is drawn. The kinds differ in lightness and mark, not in hue alone. */
enum Look {
    REVEALED(0x56b4e9, 117),
    BORDER(0xffe9a8, 229),
    HIDDEN_ZERO(0xf4f5f7, 255),
    NUMBER(0xcfd4dc, 250),
    WALL(0x23272e, 236),
    MINE(0x23272e, 236);

    final int rgb;
    final int terminalColour; // of the 256

    Look(int rgb, int terminalColour) {
        this.rgb = rgb;
        this.terminalColour = terminalColour;
    }
}
