package org.jadoube.engine.opponent;

/** Whether an opponent draws its moves by chance, or always plays the likeliest. */
public enum Variety {
    ON,
    OFF
}
