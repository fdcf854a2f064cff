//! Has the shared source compiled for 3D. A feature could be turned off, or on for the 2D crate.

fn main() {
    println!("cargo::rustc-cfg=dim3");
}
