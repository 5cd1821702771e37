package hsr.harness;

/**
 * The time that another process claims for one step, and what was seen of it from outside. All are in milliseconds.
 *
 * @param waited from the end of the request to the first value of the reply
 * @param roundTrip from the start of the request to the end of the reply
 * @param bytes of the request and the reply together
 * @param threads those that it says it used
 */
public record StepTime(double claimed, double waited, double roundTrip, long bytes, int threads) {}
