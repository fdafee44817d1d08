package org.sweepbench.checker.worker;

/** How the worker gets ready for a call. */
public enum CallMode {
    /** The solution has whatever it kept from earlier calls, and a deep stack. */
    AS_IT_IS,
    /** The solution is loaded anew, so that the board alone decides the result. */
    FRESH,
    /** The solution has only the stack that a Java program usually has. */
    USUAL_STACK,
    /** The engine's {@code bfs-deque} makes the click in the solution's place, for the two to be compared. */
    REFERENCE
}
