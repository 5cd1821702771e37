/**
 * The worker protocol of {@code docs/workers.md}. {@link hsr.programs.worker.Worker} asks, and
 * {@link hsr.programs.worker.Server} answers.
 */
@NullMarked
package hsr.programs.worker;

import org.jspecify.annotations.NullMarked;
