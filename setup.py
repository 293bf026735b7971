"""Hand the requirements, extras and console scripts in settings.ini to setuptools."""

from configparser import ConfigParser

from setuptools import setup

settings = ConfigParser()
settings.read("settings.ini", encoding="utf-8")
setup(
    install_requires=settings["package"]["requirements"].split(),
    extras_require={name: requirements.split() for name, requirements in settings["extras"].items()},
    entry_points={
        "console_scripts": settings["package"]["console_scripts"].split(),
        "nbdev": ["erisk_nb=erisk_nb._modidx:d"],
    },
)
