/** Your solution. The task is in README.md. */
public class Solution {
    public static int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ) {
        // Turn the clicked 0, and every 0 that is connected to it, into -2.
        return field;
    }
}
