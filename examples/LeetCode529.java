/** Right, under LeetCode 529's rule. As on that site, java.util and Pair need no import. */
class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        if (board[click[0]][click[1]] == 'M') {
            board[click[0]][click[1]] = 'X';
            return board;
        }
        Deque<Pair<Integer, Integer>> stack = new ArrayDeque<>(List.of(new Pair<>(click[0], click[1])));
        while (!stack.isEmpty()) {
            int row = stack.peek().getKey();
            int col = stack.pop().getValue();
            List<Pair<Integer, Integer>> hidden = new ArrayList<>();
            int mines = 0;
            for (int r = Math.max(row - 1, 0); r < Math.min(row + 2, board.length); r++) {
                for (int c = Math.max(col - 1, 0); c < Math.min(col + 2, board[r].length); c++) {
                    mines += board[r][c] == 'M' ? 1 : 0;
                    if (board[r][c] == 'E') {
                        hidden.add(new Pair<>(r, c));
                    }
                }
            }
            if (board[row][col] == 'E' && mines == 0) {
                hidden.forEach(stack::push);
            }
            board[row][col] = mines == 0 ? 'B' : (char) ('0' + mines);
        }
        return board;
    }
}
